import { useState, type ReactElement, type ReactNode } from 'react';
import { showPlies } from '../../figure/numbers.ts';
import {
  needsHindsight,
  PLAIN,
  underOrdering,
  type OrderingName,
  type SearchSettings,
} from '../../search/settings.ts';
import type { Problem } from '../../solver/problem.ts';
import { showVisited, visitedIn } from './countWords.ts';
import { JobFailure } from './JobFailure.tsx';
import { Meter } from './Meter.tsx';
import { HINDSIGHT_NOTE, MINIMAX_WORDS, ORDERING_WORDS } from './orderingWords.ts';
import { useJob } from './useJob.ts';

export type OrderingChoice = Pick<SearchSettings, 'algorithm' | 'ordering' | 'order'> &
  Partial<Pick<SearchSettings, 'table' | 'symmetry' | 'depth'>>;

interface OrderingChartProps {
  readonly problem: Problem;
  /** The ordering on show, where it is not the problem's own. */
  readonly selected?: OrderingChoice;
  readonly onPick: (choice: OrderingChoice) => void;
  /** Why no ordering can be picked now, if that is so. */
  readonly whyLocked?: ReactNode;
}

/** Roughly from the most nodes to the fewest. */
const ALL: OrderingName[] = [
  'most',
  'worst',
  'edges',
  'random',
  'natural',
  'reverse',
  'centre',
  'killer',
  'history',
  'deepening',
  'tactical',
  'best',
  'fewest',
];
const FIRST_ON_BOARDS: OrderingName[] = ['worst', 'natural', 'centre', 'best'];
const FIRST_ON_TREES: OrderingName[] = ['worst', 'natural', 'reverse', 'best'];
const WITHOUT_HINDSIGHT: OrderingName[] = ['edges', 'tactical'];
const MINIMAX: OrderingChoice = { algorithm: 'minimax', ordering: 'natural', order: '', ...PLAIN };
const BUDGET = 2_000_000;

/** The nodes visited under each ordering, as bars that are also the picker. */
export function OrderingChart({
  problem,
  selected = problem.settings,
  onPick,
  whyLocked,
}: OrderingChartProps): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const first = problem.settings.game === 'tree' ? FIRST_ON_TREES : FIRST_ON_BOARDS;
  const orderings = ALL.filter(
    (name) =>
      showsAll || first.includes(name) || WITHOUT_HINDSIGHT.includes(name) || name === selected.ordering,
  );
  const variants = [
    ...orderings.map((ordering): OrderingChoice => ({
      algorithm: 'alphabeta',
      order: '',
      ...underOrdering(ordering),
    })),
    MINIMAX,
  ];
  const job = useJob('counts', {
    settings: { ...problem.settings, algorithm: 'alphabeta', ordering: 'natural', order: '' },
    moves: problem.moves,
    variants,
    budget: BUDGET,
  });
  const { counts = [], total } = job.output;

  const { table, symmetry, depth } = problem.settings;
  const conditions = [
    depth !== null && `${showPlies(depth)} deep`,
    table && 'with the table',
    symmetry && 'with symmetry',
  ].filter(Boolean);

  /** Only a bar whose count is that of the search on show. */
  const isSelected = ({ algorithm, ordering, table: plain }: OrderingChoice): boolean =>
    (selected.depth === undefined || selected.depth === depth) &&
    (plain === undefined || !(table || symmetry)) &&
    algorithm === selected.algorithm &&
    (algorithm === 'minimax' || (ordering === selected.ordering && selected.order === ''));
  // Where the tree is too large for hindsight, practical orderings take those bars' places.
  const isOffered = ({ ordering }: OrderingChoice): boolean =>
    needsHindsight(ordering)
      ? total !== null
      : showsAll || total === null || !WITHOUT_HINDSIGHT.includes(ordering);
  const all = variants.map((choice, i) => ({ choice, count: counts[i] }));
  const bars = [all.at(-1)!, ...all.slice(0, -1)].filter(
    ({ choice }) => isOffered(choice) || isSelected(choice),
  );
  const longest = Math.max(total ?? 1, ...counts.map((count) => visitedIn(count) ?? 0));

  return (
    <section className="ordering-chart stack" aria-label="Orderings">
      <h2>Nodes visited, by ordering</h2>
      {conditions.length > 0 && (
        <p className="note">
          {conditions.join(', ')}
          {(table || symmetry) && '; minimax, floor and ceiling without'}
        </p>
      )}
      {whyLocked && <p className="note">{whyLocked}</p>}
      {bars.map(({ choice, count }) => {
        const { name, how } = choice === MINIMAX ? MINIMAX_WORDS : ORDERING_WORDS[choice.ordering];
        return (
          <button
            key={name}
            type="button"
            className="bar quiet"
            title={how}
            disabled={Boolean(whyLocked)}
            aria-pressed={isSelected(choice)}
            onClick={() => onPick(choice)}
          >
            <span>
              {name}
              {needsHindsight(choice.ordering) && <span aria-hidden="true">*</span>}
            </span>{' '}
            <span className="numbers">{showVisited(count)}</span>
            <Meter value={visitedIn(count)} of={longest} />
          </button>
        );
      })}
      <JobFailure job={job} />
      <p className="note">
        {total !== null && <span title={HINDSIGHT_NOTE}>* Needs the answer in advance. </span>}
        <button
          type="button"
          className="link"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? 'Show less' : 'Show all'}
        </button>
      </p>
    </section>
  );
}
