// Work that is done only if somebody asks for its result.

/** Calls `work` the first time, and remembers the answer. */
export function once<T>(work: () => T): () => T {
  let done: { readonly value: T } | undefined;
  return () => (done ??= { value: work() }).value;
}

/** Makes Node's console print the values, and not "[Getter]". */
const INSPECT = Symbol.for('nodejs.util.inspect.custom');

/** Gives `object` properties that are worked out when first read, and are ordinary ones in every other way. */
export function withLazy<Known extends object, Later extends object>(
  object: Known,
  later: { readonly [Key in keyof Later]: () => Later[Key] },
): Known & Later {
  for (const [key, work] of Object.entries<() => unknown>(later)) {
    let get = once(work);
    const set = (value: unknown): void => void (get = () => value);
    Object.defineProperty(object, key, { get: () => get(), set, enumerable: true, configurable: true });
  }
  return Object.defineProperty(object, INSPECT, { value: () => ({ ...object }) }) as Known & Later;
}
