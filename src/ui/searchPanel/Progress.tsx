import type { ReactElement } from 'react';
import { counted, showCount } from '../../base/numbers.ts';
import { moveName } from '../../figure/words/names.ts';
import { gameAfter } from '../../library/games.ts';
import type { Problem } from '../../library/settings.ts';
import type { Round } from '../../search/rounds.ts';
import { showRootValue } from '../parts/countWords.ts';
import type { SearchState } from './useSearch.ts';

const MOVES_SHOWN = 6;

function describeRound({ depth, value, exact, line }: Round, { settings, moves }: Problem): string {
  const game = gameAfter(settings, moves);
  const names = line.slice(0, MOVES_SHOWN).map((move) => moveName(game, move));
  return `Depth ${depth}, value ${showRootValue({ settings, moves }, { value, exact, depth })} · Best line: ${names.join(' → ')}${line.length > MOVES_SHOWN ? ' → …' : ''}`;
}

/** How far a long search has come, and the means to stop it. */
export function Progress({ search }: { readonly search: SearchState }): ReactElement {
  const { status, output, recorded, problem, visited, stop, retry } = search;
  const drawn = recorded?.replay.recording.trace.end.length ?? visited;
  const isRunning = status === 'running';
  return (
    <div className="progress row">
      <p>
        <b role="status">{isRunning ? 'Searching…' : 'Stopped.'}</b>{' '}
        {visited > 0 && `${counted(visited, 'node')} so far. `}
        {drawn < visited &&
          `The first ${showCount(drawn)} are recorded and drawn; the rest are only counted. `}
        {output.round && describeRound(output.round, problem)}
      </p>
      <button type="button" onClick={isRunning ? stop : retry}>
        {isRunning ? 'Stop' : 'Search again'}
      </button>
    </div>
  );
}
