// The files of a class, as a course's site hands them over: one by one, or in a ZIP.
import { unzipSync } from 'fflate';
import { attempt, InputError, type Attempt } from '../../base/errors.ts';
import { decodeFile } from '../../formats/notation/decode.ts';
import { LARGEST_HAND_IN, readHandIn, type HandIn } from './handIn.ts';

export type Received = Attempt<HandIn> & { readonly file: string };

export const refused = (file: string, reason: string): Received => ({
  file,
  error: new InputError('syntax', reason),
});

const LARGEST_ZIP = 200_000_000;
const isZip = (file: string): boolean => /\.zip$/i.test(file);

/** What operating systems leave in folders. */
export const isLitter = (path: string): boolean =>
  /(?:^|[\\/])(?:\.[^\\/]*$|__MACOSX|Thumbs\.db$|desktop\.ini$)|\/$/.test(path);

/** The row for a file that is not worth opening, if it is one. */
export const tooLarge = (file: string, size: number): Received | undefined =>
  size > (isZip(file) ? LARGEST_ZIP : LARGEST_HAND_IN)
    ? refused(file, 'The file is too large to be one of answers.')
    : undefined;

const readOne = (file: string, bytes: Uint8Array): Received => ({
  file,
  ...attempt(() => readHandIn(decodeFile(bytes))),
});

export function receive(file: string, bytes: Uint8Array): Received[] {
  if (!isZip(file)) return [readOne(file, bytes)];
  const leftOut: Received[] = [];
  function filter({ name, originalSize }: { name: string; originalSize: number }): boolean {
    if (isLitter(name)) return false;
    const reason = isZip(name)
      ? refused(name, 'This ZIP is inside another. Unpack it first.')
      : tooLarge(name, originalSize);
    if (reason) leftOut.push(reason);
    return !reason;
  }
  let inside: Record<string, Uint8Array>;
  try {
    inside = unzipSync(bytes, { filter });
  } catch {
    return [refused(file, 'This ZIP cannot be opened.')];
  }
  return [...Object.entries(inside).map(([name, content]) => readOne(name, content)), ...leftOut];
}
