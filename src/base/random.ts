/** Gives the next number in [0, 1). */
export type Random = () => number;

const WORD = 2 ** 32;
const GOLDEN_RATIO = 0x9e3779b9;

/** Stirs 32 bits so that each affects all the others (the MurmurHash3 finaliser's constants). */
export function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** Links and exam sheets name a seed and expect the same numbers for ever: this must not change. */
export function seededRandom(...seeds: number[]): Random {
  let state = 0;
  for (const seed of seeds) {
    state = scramble(scramble((state + GOLDEN_RATIO) ^ seed) ^ Math.floor(seed / WORD));
  }
  return () => {
    state = (state + GOLDEN_RATIO) | 0;
    return (scramble(state) >>> 0) / WORD;
  };
}

export const pick = <T>(items: readonly T[], random: Random): T => items[Math.floor(random() * items.length)];

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = items.slice();
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    const item = result[last];
    result[last] = result[other];
    result[other] = item;
  }
  return result;
}
