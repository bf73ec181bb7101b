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

/** The sum over all lines as a formula, for a board on which `run` marks win; see `formulas/evaluation.ts`. */
export function builtInEvaluation(run: number): string {
  const sum = (mark: string): string =>
    Array.from(
      { length: run - 1 },
      (_, i) => `${i === 0 ? '' : `${lineScore(i + 1, 0)}*`}${mark}${i + 1}`,
    ).join(' + ');
  return `${sum('X')} - (${sum('O')})`;
}
