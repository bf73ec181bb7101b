import { useState, type ReactElement, type ReactNode } from 'react';
import { showPlies } from '../../base/numbers.ts';
import { describes, MINIMAX, orderingContender } from '../../lessons/comparison.ts';
import type { Problem } from '../../library/settings.ts';
import { ORDERING_NAMES, type OrderingName } from '../../search/orderings/registry.ts';
import type { SearchSettings } from '../../search/settings.ts';
import { showVisited, visitedIn } from './countWords.ts';
import { JobFailure } from './JobFailure.tsx';
import { Meter } from './Meter.tsx';
import { useJob } from './useJob.ts';

interface OrderingChartProps {
  readonly problem: Problem;
  readonly onPick: (change: Partial<SearchSettings>) => void;
  /** Why no ordering can be picked now, if that is so. */
  readonly whyLocked?: ReactNode;
}

/** The few that are shown at first, from the most nodes to the fewest. */
const SHORTLISTS: Record<'game' | 'tree' | 'withoutHindsight', readonly OrderingName[]> = {
  game: ['worst', 'natural', 'centre', 'best'],
  tree: ['worst', 'natural', 'reverse', 'best'],
  withoutHindsight: ['edges', 'natural', 'centre', 'tactical'],
};
const BUDGET = 2_000_000;

/** The nodes visited under each ordering, as bars that are also the picker. */
export function OrderingChart({ problem, onPick, whyLocked }: OrderingChartProps): ReactElement {
  const { settings, moves } = problem;
  const [showsAll, setShowsAll] = useState(false);
  const base = {
    settings: { ...settings, ...orderingContender('natural').variant, order: '' },
    moves,
    budget: BUDGET,
  };
  const { total } = useJob('counts', { ...base, variants: [] }).output;

  const shortlist =
    SHORTLISTS[total === null ? 'withoutHindsight' : settings.game === 'tree' ? 'tree' : 'game'];
  const contenders = [...new Set([...shortlist, ...(showsAll ? ORDERING_NAMES : [settings.ordering])])]
    .map(orderingContender)
    .filter(({ group }) => group !== 'hindsight' || total !== null);
  // Minimax takes longest, so it is counted last and shown first.
  const variants = [...contenders, MINIMAX].map(({ variant }) => variant);
  const job = useJob('counts', total === undefined ? null : { ...base, variants });
  const { counts = [] } = job.output;
  const bars = [
    { contender: MINIMAX, count: counts.at(contenders.length) },
    ...contenders.map((contender, i) => ({ contender, count: counts.at(i) })),
  ];
  const longest = Math.max(total ?? 1, ...counts.map((count) => visitedIn(count) ?? 0));

  const { table, symmetry, depth } = settings;
  const conditions = [
    depth !== null && `${showPlies(depth)} deep`,
    table && 'with the table',
    symmetry && 'with symmetry',
  ].filter(Boolean);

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
      {bars.map(({ contender, count }) => (
        <button
          key={contender.id}
          type="button"
          className="bar quiet"
          title={contender.how}
          disabled={Boolean(whyLocked)}
          aria-pressed={!whyLocked && describes(contender, settings)}
          onClick={() => onPick({ ...contender.variant, order: '' })}
        >
          <span>
            {contender.title}
            {contender.group === 'hindsight' && <span aria-hidden="true">*</span>}
          </span>{' '}
          <span className="numbers">{showVisited(count)}</span>
          <Meter value={visitedIn(count)} of={longest} />
        </button>
      ))}
      <JobFailure job={job} />
      <p className="note">
        {total !== null && (
          <span title="The work of finding it is not counted.">* Needs the answer in advance. </span>
        )}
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
