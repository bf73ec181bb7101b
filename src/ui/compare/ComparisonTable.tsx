import type { ReactElement } from 'react';
import { showCount, showResult, showShare } from '../../base/numbers.ts';
import { toCsv } from '../../formats/export/csv.ts';
import { comparisonTable, effectiveBranching, type Group } from '../../lessons/comparison.ts';
import type { Results } from '../../search/analyse.ts';
import type { Link } from '../../state/link/keys.ts';
import type { CountsOutput } from '../../worker/jobs/counts.ts';
import { showVisited, visitedIn } from '../parts/countWords.ts';
import { download } from '../parts/download.ts';
import { Meter } from '../parts/Meter.tsx';
import { Scroller } from '../parts/Scroller.tsx';
import type { JobState } from '../parts/useJob.ts';
import { visitedBy, type Row } from './rows.ts';
import { treeLink } from './treeLink.ts';

interface ComparisonTableProps {
  readonly link: Link;
  readonly rows: readonly Row[];
  readonly job: JobState<CountsOutput>;
  readonly onPoint: (id: string | null) => void;
}

const GROUPS: Record<Group, string | null> = {
  baseline: null,
  practical: 'Orderings that a program could use',
  technique: 'The natural order, remembering positions',
  hindsight: 'Orderings that need the answer in advance',
};

const COLUMNS: { title: string; meaning?: string; show: (results: Results) => string }[] = [
  { title: 'Value', show: showResult },
  { title: 'Leaves', show: ({ leaves }) => showCount(leaves) },
  { title: 'Cut-offs', show: ({ cutoffs }) => showCount(cutoffs) },
  {
    title: 'Pruned',
    meaning: 'The share of the whole tree that was never entered',
    show: ({ pruned, total }) => (pruned === null || total === null ? 'unknown' : showShare(pruned, total)),
  },
  {
    title: 'Cut by 1st move',
    meaning: 'The share of cut-offs that the first move tried made',
    show: ({ firstMoveCutoffs, cutoffs }) => (cutoffs === 0 ? '–' : showShare(firstMoveCutoffs, cutoffs)),
  },
  {
    title: 'Effective branching',
    meaning: 'The branching of a uniform tree as deep, with as many nodes as were visited',
    show: (results) => effectiveBranching(results)?.toFixed(2) ?? '–',
  },
];

/** Best first is not the fewest nodes, which surprises most people. */
function Lesson({ rows }: { readonly rows: readonly Row[] }): ReactElement | null {
  const [best, tactical, fewest] = ['best', 'tactical', 'fewest'].map((id) => visitedBy(rows, id));
  if (best === undefined || fewest === undefined || best <= fewest) return null;
  return (
    <p className="lesson">
      <b>Best first is not the floor.</b> It visits {showCount(best)} nodes, and the floor is{' '}
      {showCount(fewest)}.{' '}
      {tactical !== undefined &&
        tactical < best &&
        `Even the tactical order beats it, with ${showCount(tactical)}. `}
      Subtrees differ in size, so the cheapest move that cuts need not be the best one.
    </p>
  );
}

export function ComparisonTable({ link, rows, job, onPoint }: ComparisonTableProps): ReactElement {
  const longest = Math.max(1, ...rows.map(({ count }) => visitedIn(count) ?? 0));
  const { status, output } = job;
  const isPlain = !link.table && !link.symmetry;
  return (
    <>
      <Scroller label="Table of orderings">
        <table className="comparison">
          <thead>
            <tr>
              <th scope="col">Ordering</th>
              <th scope="col" colSpan={2}>
                Nodes visited
              </th>
              {COLUMNS.map(({ title, meaning }) => (
                <th key={title} scope="col" title={meaning}>
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          {Object.entries(GROUPS).map(([group, heading]) => {
            const members = rows.filter((row) => row.group === group);
            return (
              <tbody key={group}>
                {heading && members.length > 0 && (
                  <tr>
                    <th scope="rowgroup" colSpan={COLUMNS.length + 3}>
                      {heading}
                    </th>
                  </tr>
                )}
                {members.map(({ id, title: name, how, variant, count, results }) => (
                  <tr
                    key={id}
                    data-ordering={id}
                    onPointerEnter={() => onPoint(id)}
                    onPointerLeave={({ pointerType }) => pointerType !== 'touch' && onPoint(null)}
                    onFocus={() => onPoint(id)}
                    onBlur={() => onPoint(null)}
                  >
                    <th scope="row">
                      <a href={treeLink(link, variant)} title={how}>
                        {name}
                      </a>
                    </th>
                    <td className="bar">
                      <Meter value={visitedIn(count)} of={longest} />
                    </td>
                    <td className="visited" title={count?.kind === 'unavailable' ? count.reason : undefined}>
                      {showVisited(count)}
                    </td>
                    {COLUMNS.map(({ title, show }) => (
                      <td key={title}>{results ? show(results) : count ? '–' : ''}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            );
          })}
        </table>
      </Scroller>
      <p className="note narrow-only">Slide the table sideways for more columns.</p>
      {isPlain && <Lesson rows={rows} />}
      <div className="row">
        {status === 'running' || status === 'stopped' ? (
          <button type="button" onClick={status === 'running' ? job.stop : job.retry}>
            {status === 'running' ? 'Stop counting' : 'Count again'}
          </button>
        ) : null}
        <button
          type="button"
          disabled={status === 'running'}
          onClick={() => download('orderings.csv', toCsv(comparisonTable(rows)), 'text/csv')}
        >
          Download CSV
        </button>
        <span className="note">
          Pick a name to see its tree. Finding an answer in advance is not counted.
          {rows.some(({ results }) => results?.exact === false) && ' A value with a ? rests on estimates.'}
          {isPlain &&
            (visitedBy(rows, 'deepening') ?? Infinity) < (visitedBy(rows, 'fewest') ?? 0) &&
            ' Deepening is below the floor because it stops as soon as the result is proven.'}
          {output.total === null &&
            ' This tree is too large for the orderings that need the answer in advance.'}
          {!isPlain &&
            ' Minimax, the floor and the ceiling use no table or symmetry, so other rows can be below the floor.'}
        </span>
      </div>
    </>
  );
}
