import { countUpTo } from '../../base/columns.ts';

/** Stretches of the line, left to right, with running totals so that any pixel's share is two look-ups. */
export interface Runs {
  readonly starts: Float64Array;
  readonly ends: Float64Array;
  /** How much of the line is covered up to each run's end. */
  readonly totals: Float64Array;
}

/** Detail finer than this is about a pixel at full zoom, and is merged to bound the memory. */
const GRAIN = 2 ** -19;
const ROUNDING = 1e-13;

export class RunsBuilder {
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  private readonly totals: number[] = [];

  add(start: number, width: number): void {
    const { starts, ends, totals } = this;
    const last = starts.length - 1;
    if (last >= 0 && (start - ends[last] < ROUNDING || start + width - starts[last] < GRAIN)) {
      ends[last] = start + width;
      totals[last] += width;
    } else {
      starts.push(start);
      ends.push(start + width);
      totals.push(last < 0 ? width : totals[last] + width);
    }
  }

  build(): Runs {
    return {
      starts: new Float64Array(this.starts),
      ends: new Float64Array(this.ends),
      totals: new Float64Array(this.totals),
    };
  }
}

/** How much of the line from 0 to `x` the runs cover. */
export function coveredUpTo({ starts, ends, totals }: Runs, x: number): number {
  const run = countUpTo(starts, x) - 1;
  if (run < 0) return 0;
  if (x >= ends[run]) return totals[run];
  const before = run > 0 ? totals[run - 1] : 0;
  return before + ((totals[run] - before) * (x - starts[run])) / (ends[run] - starts[run]);
}
