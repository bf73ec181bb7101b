import type { Contender } from '../../lessons/comparison.ts';
import type { Results } from '../../search/analyse.ts';
import type { Count } from '../../worker/jobs/counts.ts';
import { resultsOf } from '../parts/countWords.ts';

/** A contender, and its count once that has arrived. */
export interface Row extends Contender {
  readonly count?: Count;
  readonly results?: Results;
  /** Why it has no results. */
  readonly note?: string;
}

function noteOn(count: Count | undefined): string | undefined {
  if (!count) return 'not counted';
  if (count.kind === 'over') return `more than ${count.budget} nodes visited`;
  return count.kind === 'unavailable' ? count.reason : undefined;
}

export const rowsOf = (contenders: readonly Contender[], counts: readonly Count[]): Row[] =>
  contenders.map((contender, i) => ({
    ...contender,
    count: counts[i],
    results: resultsOf(counts[i]),
    note: noteOn(counts[i]),
  }));

export const visitedBy = (rows: readonly Row[], id: string): number | undefined =>
  rows.find((row) => row.id === id)?.results?.visited;
