import { useState, type ReactElement, type ReactNode } from 'react';
import { showCount, showPlies } from '../../figure/numbers.ts';
import { verdictOf } from '../../figure/verdict.ts';
import { Boundary } from '../parts/Boundary.tsx';
import { JobFailure } from '../parts/JobFailure.tsx';
import { Figures } from './Figures.tsx';
import type { Cursor } from './focus.ts';
import { Progress } from './Progress.tsx';
import { SearchFigure, type FigureOptions } from './SearchFigure.tsx';
import './panel.css';
import type { Picture, SearchState } from './useSearch.ts';

interface SearchPanelProps extends FigureOptions {
  readonly title: string;
  readonly search: SearchState;
  readonly cursor: Cursor;
  readonly onCursor: (change: Partial<Cursor>) => void;
  readonly besideTitle?: ReactNode;
}

function conclusion({ replay, results }: Picture, step: number | null): string {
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

/** The tree panel: a search's figures and its picture. */
export function SearchPanel({
  title,
  search,
  cursor,
  onCursor,
  besideTitle,
  ...options
}: SearchPanelProps): ReactElement {
  const { picture, status, isLong } = search;
  // While the next search runs, the last picture fades out rather than blinks. It cannot be stepped or reordered.
  const [last, setLast] = useState({ picture, cursor });
  if (
    picture &&
    (last.picture !== picture ||
      last.cursor.step !== cursor.step ||
      last.cursor.node !== cursor.node ||
      last.cursor.layout !== cursor.layout)
  )
    setLast({ picture, cursor });
  const shown = picture ? { picture, cursor } : status === 'running' && !isLong ? last : null;

  return (
    <section className="search-panel card" aria-label={title} aria-busy={status === 'running'}>
      <header>
        <div className="heading">
          <div className="row">
            <h2>{title}</h2>
            {besideTitle}
          </div>
          <p className="verdict">{picture && conclusion(picture, cursor.step)}</p>
        </div>
        <Figures search={search} step={cursor.step} />
      </header>
      {isLong && <Progress search={search} />}
      <JobFailure job={search} />
      <div className={picture ? 'search-body' : 'search-body leaving'}>
        <Boundary name="The drawing" resetOn={shown?.picture}>
          {shown?.picture && (
            <SearchFigure
              {...options}
              picture={shown.picture}
              cursor={shown.cursor}
              onCursor={picture ? onCursor : () => {}}
              onReorder={picture ? options.onReorder : options.onReorder && (() => {})}
            />
          )}
        </Boundary>
      </div>
    </section>
  );
}
