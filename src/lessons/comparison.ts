import type { Cell } from '../formats/export/csv.ts';
import type { Results } from '../search/analyse.ts';
import { PLAIN, PRACTICAL_ORDERINGS, type SearchSettings } from '../search/settings.ts';

export type Group = 'baseline' | 'practical' | 'technique' | 'hindsight';

/** One row of the comparison: a search, as its changes to the settings. */
export interface Contender {
  readonly id: string;
  readonly group: Group;
  readonly variant: Partial<SearchSettings> & Pick<SearchSettings, 'ordering'>;
}

/** The quick ones come first, so that the table fills at once. */
export const contendersFor = (isBoard: boolean): Contender[] => [
  ...PRACTICAL_ORDERINGS.map((ordering): Contender => ({
    id: ordering,
    group: 'practical',
    variant: { ordering },
  })),
  { id: 'table', group: 'technique', variant: { ordering: 'natural', table: true } },
  ...(isBoard
    ? [{ id: 'symmetry', group: 'technique', variant: { ordering: 'natural', symmetry: true } } as const]
    : []),
  { id: 'best', group: 'hindsight', variant: { ordering: 'best' } },
  { id: 'worst', group: 'hindsight', variant: { ordering: 'worst' } },
  { id: 'minimax', group: 'baseline', variant: { ordering: 'natural', algorithm: 'minimax', ...PLAIN } },
  { id: 'fewest', group: 'hindsight', variant: { ordering: 'fewest', ...PLAIN } },
  { id: 'most', group: 'hindsight', variant: { ordering: 'most', ...PLAIN } },
];

/** The b for which a uniform tree as deep as this search, 1 + b + ... + b^d, has as many nodes as it visited. */
export function effectiveBranching({ visited, depth }: Pick<Results, 'visited' | 'depth'>): number | null {
  if (depth === 0) return null;
  let [low, high] = [0, visited];
  while (high - low > 1e-6) {
    const b = (low + high) / 2;
    let nodes = 1;
    for (let ply = 0; ply < depth; ply++) nodes = nodes * b + 1;
    if (nodes < visited) low = b;
    else high = b;
  }
  return high;
}

const share = (part: number | null, whole: number | null): number | null =>
  part === null || !whole ? null : Number((part / whole).toFixed(6));

/** The comparison as a table for a spreadsheet. What is not known is left empty. */
export function comparisonTable(rows: readonly (Contender & { readonly results?: Results })[]): Cell[][] {
  const finished = rows.flatMap(({ results, ...row }) => (results ? [{ ...row, results }] : []));
  const plies = Array.from(
    { length: Math.max(0, ...finished.map(({ results }) => results.visitedByPly.length)) },
    (_, ply) => ply,
  );
  const heading =
    'ordering needs_answer value exact visited leaves cutoffs total pruned share_pruned share_first_move_cutoffs effective_branching';
  return [
    [...heading.split(' '), ...plies.map((ply) => `ply_${ply}`)],
    ...finished.map(({ id, group, results }) => {
      const { value, exact, visited, leaves, cutoffs, total, pruned, firstMoveCutoffs, visitedByPly } =
        results;
      const ratios = [
        share(pruned, total),
        share(firstMoveCutoffs, cutoffs),
        share(effectiveBranching(results), 1),
      ];
      return [
        id,
        group === 'hindsight',
        value,
        exact,
        visited,
        leaves,
        cutoffs,
        total,
        pruned,
        ...ratios,
        ...plies.map((ply) => visitedByPly[ply] ?? 0),
      ];
    }),
  ];
}
