import { useState, type ReactElement, type ReactNode } from 'react';
import { showCount, showPlies } from '../../base/numbers.ts';
import { verdictOf } from '../../figure/words/verdict.ts';
import { Boundary } from '../parts/Boundary.tsx';
import { JobFailure } from '../parts/JobFailure.tsx';
import { Counters } from './Counters.tsx';
import { Explorer, type ExplorerOptions } from './Explorer.tsx';
import type { Cursor } from './focus.ts';
import { Progress } from './Progress.tsx';
import type { RecordedSearch, SearchState } from './useSearch.ts';
import './panel.css';

interface SearchPanelProps extends ExplorerOptions {
  readonly title: string;
  readonly search: SearchState;
  readonly cursor: Cursor;
  readonly onCursor: (change: Partial<Cursor>) => void;
  readonly besideTitle?: ReactNode;
}

function conclusion({ replay, results }: RecordedSearch, step: number | null): string {
  const { complete, end } = replay.recording.trace;
  if (step !== null && step < replay.lastStep) {
    const { round } = replay.treeAt(step);
    return round.isOneOfSeveral
      ? `This round looks ${showPlies(round.depth)} ahead. Nodes visited count all rounds so far.`
      : '';
  }
  if (!results) return '';
  const verdict = verdictOf(replay.trees.at(-1)!, results);
  return complete
    ? verdict
    : `${verdict} Only the first ${showCount(end.length)} nodes are recorded and drawn.`;
}

/** A search's counters and its drawing. */
export function SearchPanel({
  title,
  search,
  cursor,
  onCursor,
  besideTitle,
  ...options
}: SearchPanelProps): ReactElement {
  const { recorded, status, isLong } = search;
  // While the next search runs, the last drawing fades out rather than blinks. It cannot be stepped or reordered.
  const [last, setLast] = useState({ recorded, cursor });
  if (
    recorded &&
    (last.recorded !== recorded ||
      last.cursor.step !== cursor.step ||
      last.cursor.node !== cursor.node ||
      last.cursor.layout !== cursor.layout)
  )
    setLast({ recorded, cursor });
  const shown = recorded ? { recorded, cursor } : status === 'running' && !isLong ? last : null;

  return (
    <section className="search-panel card" aria-label={title} aria-busy={status === 'running'}>
      <header>
        <div className="heading">
          <div className="row">
            <h2>{title}</h2>
            {besideTitle}
          </div>
          <p className="verdict">{recorded && conclusion(recorded, cursor.step)}</p>
        </div>
        <Counters search={search} step={cursor.step} />
      </header>
      {isLong && <Progress search={search} />}
      <JobFailure job={search} />
      <div className={recorded ? 'search-body' : 'search-body leaving'}>
        <Boundary name="The drawing" resetOn={shown?.recorded}>
          {shown?.recorded && (
            <Explorer
              {...options}
              recorded={shown.recorded}
              cursor={shown.cursor}
              onCursor={recorded ? onCursor : () => {}}
              onReorder={recorded ? options.onReorder : options.onReorder && (() => {})}
            />
          )}
        </Boundary>
      </div>
    </section>
  );
}
