import { lazy, Suspense, useMemo, type ReactElement } from 'react';
import { markOf, moveName } from '../../figure/names.ts';
import { showPlies } from '../../figure/numbers.ts';
import type { BoardGame } from '../../games/board.ts';
import { boardAfter } from '../../solver/boards.ts';
import type { Link } from '../../state/link/keys.ts';
import { pliesOnBoard, problemOf } from '../../state/link/problem.ts';
import { amend, changeSearch, navigate, useLink } from '../../state/link/store.ts';
import { atPly, boardAtPly, isUsersTurn, opponentIsDue, randomMove } from '../../state/play.ts';
import { Boundary } from '../parts/Boundary.tsx';
import { Checkbox } from '../parts/fields.tsx';
import { OrderingChart } from '../parts/OrderingChart.tsx';
import { SearchOptions } from '../parts/SearchOptions.tsx';
import { reorderInLink } from '../tree/reorder.ts';
import { SearchPanel } from '../tree/SearchPanel.tsx';
import { useSearch, type SearchState } from '../tree/useSearch.ts';
import { LookAhead } from './GameChoice.tsx';
import { GamePanel } from './GamePanel.tsx';
import './play.css';
import { useOpponent } from './useOpponent.ts';

const YourOrder = lazy(async () => ({ default: (await import('../tree/YourOrder.tsx')).YourOrder }));

/** A search is "behind" a move only if the engine made that move, and this search picks it. */
function titleOf(link: Link, game: BoardGame, { output, problem }: SearchState): string {
  const played = pliesOnBoard(link);
  const last = link.moves[played - 1];
  if (!link.behind || !last)
    return game.cells().some(Boolean) ? 'The search from this board' : 'The search from the empty board';
  const before = boardAtPly(link, played - 1);
  const isEngines = !isUsersTurn(link, before) && randomMove(link, before) === null;
  const relation = isEngines && output.results?.move === last.move ? 'behind' : 'from before';
  const early = last.depth === problem.settings.depth ? `, stopped at ${showPlies(last.depth)}` : '';
  return `The search ${relation} ${markOf(before.maxToMove())}’s move (${moveName(game, last.move)})${early}`;
}

export function PlayView(): ReactElement {
  const link = useLink();
  const played = pliesOnBoard(link);
  const game = useMemo(() => boardAtPly(link, played), [link, played]);
  const isDue = opponentIsDue(link, game);
  const search = useSearch(problemOf(link), boardAfter);
  const moveNow = useOpponent(link, game, search);
  const { embed } = link;

  const gamePanel = (
    <Boundary name="The board" resetOn={link}>
      <GamePanel
        link={link}
        game={game}
        isStopped={search.status === 'stopped' || search.status === 'failed'}
        moveNow={moveNow}
      />
    </Boundary>
  );
  const chart = (
    <Boundary name="The chart" resetOn={link}>
      <OrderingChart
        problem={problemOf({ ...link, time: null })}
        selected={search.problem.settings}
        onPick={changeSearch}
        whyLocked={
          link.time !== null && (
            <>
              Thinking time always uses iterative deepening.{' '}
              <button type="button" className="link" onClick={() => changeSearch({ time: null })}>
                Use a fixed depth to pick an ordering
              </button>
            </>
          )
        }
      />
    </Boundary>
  );
  if (embed === 'board' || embed === 'chart')
    return <div className="card">{embed === 'board' ? gamePanel : chart}</div>;

  return (
    <div className="workbench">
      {embed === null && (
        <div className="side card stack">
          {gamePanel}
          {chart}
          <SearchOptions>
            {link.game === 'tictactoe' && <LookAhead link={link} game={game} />}
            <Checkbox
              label="Show each move’s outcome"
              value={link.hints}
              onChange={(hints) => amend({ hints })}
            />
          </SearchOptions>
        </div>
      )}
      <SearchPanel
        title={titleOf(link, game, search)}
        search={search}
        cursor={link}
        onCursor={amend}
        onReorder={reorderInLink}
        nodeTools={() => <Suspense>{link.order !== '' && <YourOrder search={search} />}</Suspense>}
        besideTitle={
          played > 0 &&
          !isDue && (
            <button
              type="button"
              className="aside offstage"
              onClick={() => navigate(atPly(link, played, !link.behind))}
            >
              {link.behind ? 'Search from this board' : 'Search before the last move'}
            </button>
          )
        }
      />
    </div>
  );
}
