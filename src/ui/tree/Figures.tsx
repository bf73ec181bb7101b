import type { ReactElement } from 'react';
import { labelAt, showLabel } from '../../figure/label.ts';
import { showCount, showResult, showShare } from '../../figure/numbers.ts';
import type { SearchState } from './useSearch.ts';

interface Shown {
  readonly value?: string;
  readonly visited?: number;
  readonly pruned?: number | null;
  readonly total?: number | null;
  readonly cutoffs?: number;
}

/** While stepping, the figures are those so far, so that nothing from a later step shows early. */
function figuresAt({ picture, output }: SearchState, step: number | null): Shown {
  if (
    picture &&
    step !== null &&
    (step < picture.replay.lastStep || !picture.replay.recording.trace.complete)
  ) {
    const at = Math.min(step, picture.replay.lastStep);
    const { root } = picture.replay.treeAt(at);
    const label = labelAt(root, at);
    return { ...picture.replay.countsAt(at), total: root.size, value: label ? showLabel(label) : '–' };
  }
  const { results } = output;
  return results ? { ...results, value: showResult(results) } : {};
}

const count = (figure: number | null | undefined): string =>
  figure === undefined ? '…' : figure === null ? 'unknown' : showCount(figure);

const showTime = (milliseconds: number): string =>
  milliseconds < 1
    ? '< 1 ms'
    : milliseconds < 1000
      ? `${Math.round(milliseconds)} ms`
      : `${(milliseconds / 1000).toFixed(1)} s`;

export function Figures({
  search,
  step,
}: {
  readonly search: SearchState;
  readonly step: number | null;
}): ReactElement {
  const { value = '…', visited, pruned, total, cutoffs } = figuresAt(search, step);
  const { milliseconds, results } = search.output;
  const { table, symmetry } = search.problem.settings;
  return (
    <dl className="figures">
      <div>
        <dt>Value</dt>
        <dd data-testid="value">{value}</dd>
      </div>
      <div className="visited">
        <dt>Nodes visited</dt>
        <dd>
          <span data-testid="visited">{count(visited)}</span>{' '}
          <small>
            {total === null ? 'total' : 'of'} <span data-testid="total">{count(total)}</span>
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
        <dd>{milliseconds === undefined ? '…' : showTime(milliseconds)}</dd>
      </div>
    </dl>
  );
}
