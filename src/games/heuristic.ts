// The estimate that all board games use at the depth limit.

/** A line that only one side has marks in is worth the square of their number to that side. */
export function lineScore(xs: number, os: number): number {
  if (os === 0) return xs * xs;
  return xs === 0 ? -os * os : 0;
}

const SCALE = 1000;

/** Turns the sum over all lines into thousandths, kept short of ±1 so that a proven win outranks any estimate. */
export const estimateFrom = (score: number): number =>
  Math.max(1 - SCALE, Math.min(SCALE - 1, score)) / SCALE;
