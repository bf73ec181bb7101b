import type { Cell } from '../formats/export/csv.ts';
import type { Results } from '../search/analyse.ts';
import { PLAIN, PRACTICAL_ORDERINGS, underOrdering, type SearchSettings } from '../search/settings.ts';

export type Group = 'baseline' | 'practical' | 'technique' | 'hindsight';

/** One row of the comparison: a search, as its changes to the settings. */
export interface Contender {
  readonly id: string;
  readonly group: Group;
  readonly variant: Partial<SearchSettings> & Pick<SearchSettings, 'ordering'>;
}

/** A technique is shown by itself, whichever of them the other rows use. */
const alone = (id: string, technique: Partial<SearchSettings>): Contender => ({
  id,
  group: 'technique',
  variant: { ordering: 'natural', ...PLAIN, ...technique },
});

/** The quick ones come first, so that the table fills at once. Unless the settings are plain, a row shows what would be. */
export const contendersFor = (isBoard: boolean, isPlain = true): Contender[] => [
  ...PRACTICAL_ORDERINGS.map((ordering): Contender => ({
    id: ordering,
    group: 'practical',
    variant: { ordering },
  })),
  ...(isPlain ? [] : [alone('plain', {})]),
  alone('table', { table: true }),
  ...(isBoard ? [alone('symmetry', { symmetry: true })] : []),
  { id: 'best', group: 'hindsight', variant: { ordering: 'best' } },
  { id: 'worst', group: 'hindsight', variant: { ordering: 'worst' } },
  { id: 'minimax', group: 'baseline', variant: { ordering: 'natural', algorithm: 'minimax', ...PLAIN } },
  { id: 'fewest', group: 'hindsight', variant: underOrdering('fewest') },
  { id: 'most', group: 'hindsight', variant: underOrdering('most') },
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

const COLUMNS: Record<string, (results: Results) => Cell> = {
  value: ({ value }) => value,
  exact: ({ exact }) => exact,
  visited: ({ visited }) => visited,
  leaves: ({ leaves }) => leaves,
  cutoffs: ({ cutoffs }) => cutoffs,
  total: ({ total }) => total,
  pruned: ({ pruned }) => pruned,
  share_pruned: ({ pruned, total }) => share(pruned, total),
  share_first_move_cutoffs: ({ firstMoveCutoffs, cutoffs }) => share(firstMoveCutoffs, cutoffs),
  effective_branching: (results) => share(effectiveBranching(results), 1),
};

/** The comparison as a table for a spreadsheet. What is not known is left empty, and `note` says why. */
export function comparisonTable(
  rows: readonly (Contender & { readonly results?: Results; readonly note?: string })[],
): Cell[][] {
  const plies = Array.from(
    { length: Math.max(0, ...rows.map(({ results }) => results?.visitedByPly.length ?? 0)) },
    (_, ply) => ply,
  );
  return [
    ['ordering', 'needs_answer', ...Object.keys(COLUMNS), ...plies.map((ply) => `ply_${ply}`), 'note'],
    ...rows.map(({ id, group, results, note = null }) => [
      id,
      group === 'hindsight',
      ...Object.values(COLUMNS).map((cellOf) => (results ? cellOf(results) : null)),
      ...plies.map((ply) => (results ? (results.visitedByPly[ply] ?? 0) : null)),
      note,
    ]),
  ];
}
