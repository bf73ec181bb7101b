import { InputError } from '../../../../src/base/errors.ts';

/** The `InputError` that `read` throws. Anything else fails the test. */
export function refusal(read: () => unknown): InputError {
  let result: unknown;
  try {
    result = read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error(`Expected a refusal, but read ${JSON.stringify(result)?.slice(0, 200)}`);
}
