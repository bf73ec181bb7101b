import type { Count } from '../../engine/jobs/counts.ts';
import type { Contender } from '../../lessons/comparison.ts';
import type { Results } from '../../search/analyse.ts';
import { resultsOf } from '../parts/countWords.ts';
import { MINIMAX_WORDS, ORDERING_WORDS, SYMMETRY_WORDS, TABLE_WORDS } from '../parts/orderingWords.ts';

/** A contender, its words, and its count once that has arrived. */
export interface Row extends Contender {
  readonly name: string;
  readonly how: string;
  readonly count?: Count;
  readonly results?: Results;
  /** Why it has no results. */
  readonly note?: string;
}

const OTHER_WORDS: Record<string, Pick<Row, 'name' | 'how'> | undefined> = {
  minimax: MINIMAX_WORDS,
  plain: { name: 'neither', how: 'The natural order, with no table and no symmetry.' },
  table: TABLE_WORDS,
  symmetry: SYMMETRY_WORDS,
};

function noteOn(count: Count | undefined): string | undefined {
  if (!count) return 'not counted';
  if (count.kind === 'over') return `more than ${count.budget} nodes visited`;
  return count.kind === 'unavailable' ? count.reason : undefined;
}

export const rowsOf = (contenders: readonly Contender[], counts: readonly Count[]): Row[] =>
  contenders.map((contender, i) => ({
    ...contender,
    ...(OTHER_WORDS[contender.id] ?? ORDERING_WORDS[contender.variant.ordering]),
    count: counts[i],
    results: resultsOf(counts[i]),
    note: noteOn(counts[i]),
  }));

export const visitedBy = (rows: readonly Row[], id: string): number | undefined =>
  rows.find((row) => row.id === id)?.results?.visited;
