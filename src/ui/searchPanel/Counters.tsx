import type { ReactElement } from 'react';
import { showCount, showResult, showShare } from '../../base/numbers.ts';
import { labelAt, showLabel } from '../../figure/replay/label.ts';
import type { SearchState } from './useSearch.ts';

interface Shown {
  readonly value?: string;
  readonly visited?: number;
  readonly pruned?: number | null;
  readonly total?: number | null;
  readonly cutoffs?: number;
  /** Deepening enters a node once in each round, so `visited` is then no part of `total`. */
  readonly rounds?: number;
}

/** While stepping, the figures are those so far, so that nothing from a later step shows early. */
function figuresAt({ recorded, output, visited, isLong }: SearchState, step: number | null): Shown {
  const { results } = output;
  if (recorded) {
    const { replay } = recorded;
    if (step !== null && (step < replay.lastStep || !results || !replay.recording.trace.complete)) {
      const at = Math.min(step, replay.lastStep);
      const tree = replay.treeAt(at);
      const label = labelAt(tree.root, at);
      const rounds = replay.trees.indexOf(tree) + 1;
      return { ...replay.countsAt(at), rounds, total: tree.root.size, value: label ? showLabel(label) : '–' };
    }
  }
  if (results) return { ...results, rounds: results.visitedByPly[0], value: showResult(results) };
  return isLong ? { visited, value: output.round && showResult(output.round) } : {};
}

const showTime = (milliseconds: number): string =>
  milliseconds < 1
    ? '< 1 ms'
    : milliseconds < 1000
      ? `${Math.round(milliseconds)} ms`
      : `${(milliseconds / 1000).toFixed(1)} s`;

export function Counters({
  search,
  step,
}: {
  readonly search: SearchState;
  readonly step: number | null;
}): ReactElement {
  const missing = search.status === 'running' ? '…' : '–';
  const count = (figure: number | null | undefined): string =>
    figure === undefined ? missing : figure === null ? 'unknown' : showCount(figure);
  const { value = missing, visited, pruned, total, cutoffs, rounds = 1 } = figuresAt(search, step);
  const { milliseconds, results } = search.output;
  const { table, symmetry } = search.problem.settings;
  return (
    <dl className="figures">
      <div>
        <dt>Value</dt>
        <dd data-testid="value">{value}</dd>
      </div>
      <div className="visited">
        <dt>{rounds > 1 ? `Visits in ${rounds} rounds` : 'Nodes visited'}</dt>
        <dd>
          <span data-testid="visited">{count(visited)}</span>{' '}
          <small>
            {rounds > 1 ? 'tree size' : total === null ? 'total' : 'of'}{' '}
            <span data-testid="total">{count(total)}</span>
          </small>
        </dd>
      </div>
      <div className="pruned">
        <dt>{table || symmetry ? 'Pruned or known' : 'Pruned'}</dt>
        <dd>
          <span data-testid="pruned">{count(pruned)}</span>{' '}
          {pruned && total ? <small>{showShare(pruned, total)}</small> : null}
        </dd>
      </div>
      <div>
        <dt>Cut-offs</dt>
        <dd data-testid="cutoffs">{count(cutoffs)}</dd>
      </div>
      {table && step === null && (
        <div>
          <dt>Table hits</dt>
          <dd>{count(results?.tableHits)}</dd>
        </div>
      )}
      <div className="time offstage">
        <dt>Time</dt>
        <dd>{milliseconds === undefined ? missing : showTime(milliseconds)}</dd>
      </div>
    </dl>
  );
}
