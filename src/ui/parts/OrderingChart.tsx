import { useState, type ReactElement, type ReactNode } from 'react';
import { showPlies } from '../../base/numbers.ts';
import { orderingContender } from '../../lessons/comparison.ts';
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

/** Whether the search under these settings is just this variant. */
const isSearchOf = (variant: Partial<SearchSettings>, settings: SearchSettings): boolean =>
  settings.order === '' &&
  Object.entries(variant).every(([key, value]) => settings[key as keyof SearchSettings] === value);

/** The nodes visited under each ordering, as bars that are also the picker, and the switch for pruning. */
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
  const variants = contenders.map(({ variant }) => variant);
  const job = useJob('counts', total === undefined ? null : { ...base, variants });
  const { counts = [] } = job.output;
  const longest = Math.max(total ?? 1, ...counts.map((count) => visitedIn(count) ?? 0));
  const prunes = settings.algorithm === 'alphabeta';

  const { table, symmetry, depth } = settings;
  const conditions = [
    depth !== null && `${showPlies(depth)} deep`,
    table && 'with the table',
    symmetry && 'with symmetry',
  ].filter(Boolean);

  return (
    <section className="ordering-chart stack" aria-label="Orderings">
      <h2>Which moves are tried first?</h2>
      <p className="note lead">
        {prunes ? 'Same result. Fewer nodes is better.' : 'With pruning off, the order saves nothing.'}
      </p>
      {conditions.length > 0 && (
        <p className="note">
          {conditions.join(', ')}
          {(table || symmetry) && '; floor and ceiling without'}
        </p>
      )}
      {whyLocked && <p className="note">{whyLocked}</p>}
      <div className="bars">
        {contenders.map(({ id, title, how, group, variant }, i) => (
          <button
            key={id}
            type="button"
            className="bar quiet"
            title={how}
            disabled={Boolean(whyLocked)}
            aria-pressed={!whyLocked && isSearchOf(variant, settings)}
            onClick={() => onPick({ ...variant, order: '' })}
          >
            <span>
              {title}
              {group === 'hindsight' && <span aria-hidden="true">*</span>}
              {id === 'natural' && <span className="note gloss"> (left to right)</span>}
            </span>{' '}
            <span className="numbers">{showVisited(counts[i])}</span>
            <Meter value={visitedIn(counts[i])} of={longest} />
          </button>
        ))}
      </div>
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
      <label className="field switch">
        <input
          type="checkbox"
          role="switch"
          checked={prunes}
          onChange={() =>
            onPick({ algorithm: prunes ? 'minimax' : 'alphabeta', ordering: settings.ordering })
          }
        />
        Alpha-beta pruning
      </label>
    </section>
  );
}
