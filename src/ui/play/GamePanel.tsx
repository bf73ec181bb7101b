import { lazy, Suspense, useEffect, useState, type ReactElement } from 'react';
import type { Outcome } from '../../engine/jobs/outcomes.ts';
import { markOf, moveName } from '../../figure/names.ts';
import type { BoardGame } from '../../games/board.ts';
import type { Link } from '../../state/link/keys.ts';
import { pliesOnBoard, problemOf } from '../../state/link/problem.ts';
import { navigate } from '../../state/link/store.ts';
import {
  afterMove,
  boardAtPly,
  fromHere,
  isUsersTurn,
  newGame,
  opponentIsDue,
  toUsersTurn,
} from '../../state/play.ts';
import { Board, type Hint } from '../parts/Board.tsx';
import { IconButton } from '../parts/Icon.tsx';
import { useJob } from '../parts/useJob.ts';
import { usePreview } from '../tree/preview.ts';
import { GameChoice } from './GameChoice.tsx';
import { MoveList } from './MoveList.tsx';
import { Players } from './Players.tsx';
import { usePastedText } from './usePastedText.ts';

const SetUp = lazy(async () => ({ default: (await import('./SetUp.tsx')).SetUp }));

interface GamePanelProps {
  readonly link: Link;
  readonly game: BoardGame;
  /** Whether the search on show has ended without an answer. */
  readonly isStopped: boolean;
  readonly moveNow: (() => void) | null;
}

function statusOf(link: Link, game: BoardGame, isStopped: boolean): string {
  const last = link.moves[pliesOnBoard(link) - 1];
  const played = last ? `${markOf(!game.maxToMove())} played ${moveName(game, last.move)}. ` : '';
  const mover = markOf(game.maxToMove());
  if (game.isOver())
    return `${played}${game.payoff() === 0 ? 'It is a draw.' : `${markOf(game.payoff() > 0)} wins.`}`;
  if (opponentIsDue(link, game))
    return `${played}${mover}${isStopped ? '’s search has stopped.' : ' is to answer…'}`;
  if (!isUsersTurn(link, game)) return `${played}Pick a cell for ${mover}, or`;
  return `${played}${mover} to move${last ? '.' : ': pick a cell.'}`;
}

/** For the side to move, in plies. */
function hintFor({ value, plies }: Outcome, forMax: boolean): Hint {
  if (value === 0) return { words: 'draws', short: '=' };
  return value > 0 === forMax
    ? { words: `wins in ${plies}`, short: `W${plies}` }
    : { words: `loses in ${plies}`, short: `L${plies}` };
}

/** The board and everything about the game being played on it. */
export function GamePanel({ link, game, isStopped, moveNow }: GamePanelProps): ReactElement {
  const [setUp, setSetUp] = useState<{ text?: string } | null>(null);
  usePastedText(link, (text) => setSetUp({ text }));
  const preview = usePreview((state) => state.board);
  const isDue = opponentIsDue(link, game);
  const hints = useJob(
    'outcomes',
    link.hints && !isDue ? problemOf({ ...link, behind: false, time: null }) : null,
  );
  const { outcomes = [] } = hints.output;
  const stopHints = hints.stop;
  useEffect(() => {
    if (isStopped) stopHints();
  }, [isStopped, stopHints]);

  const played = pliesOnBoard(link);
  const lastCell = played > 0 ? boardAtPly(link, played - 1).cellOf(link.moves[played - 1].move) : null;
  const moveAt = (cell: number): number => (game.hasGravity ? cell % game.size.columns : cell);
  const legal = game.isOver() || isDue ? [] : game.moves();
  const [undo, redo] = [toUsersTurn(link, -1), toUsersTurn(link, 1)];

  return (
    <section className="game-panel stack" aria-label="Game">
      <GameChoice link={link} game={game} />
      <Board
        cells={game.cells()}
        size={game.size}
        lastCell={lastCell}
        preview={preview}
        hints={
          new Map(outcomes.map((outcome) => [game.cellOf(outcome.move), hintFor(outcome, game.maxToMove())]))
        }
        canPick={(cell) => legal.includes(moveAt(cell))}
        onPick={(cell) => navigate(afterMove(link, { move: moveAt(cell) }))}
      />
      <p className="game-status" role="status">
        {statusOf(link, game, isStopped)}{' '}
        {moveNow && (
          <button type="button" className="link" onClick={moveNow}>
            Move now
          </button>
        )}
        {legal.length > 0 && !isUsersTurn(link, game) && (
          <button type="button" className="link" onClick={() => navigate(fromHere(link))}>
            let {markOf(game.maxToMove())} answer
          </button>
        )}
      </p>
      <div className="row game-buttons offstage">
        <IconButton icon="undo" label="Undo" disabled={!undo} onClick={() => navigate(undo!)} />
        <IconButton icon="redo" label="Redo" disabled={!redo} onClick={() => navigate(redo!)} />
        <button type="button" onClick={() => navigate(newGame(link))}>
          New game
        </button>
        <button type="button" onClick={() => setSetUp({})}>
          Set up
        </button>
      </div>
      <Players link={link} />
      {link.moves.length > 0 && <MoveList link={link} />}
      <Suspense>
        {setUp && <SetUp link={link} game={game} pasted={setUp.text} onClose={() => setSetUp(null)} />}
      </Suspense>
    </section>
  );
}
