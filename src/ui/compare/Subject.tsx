import { useState, type ReactElement } from 'react';
import { counted } from '../../base/numbers.ts';
import { markOf } from '../../figure/words/names.ts';
import { isBoardGame } from '../../games/board.ts';
import { gameAfter } from '../../library/games.ts';
import type { Problem } from '../../library/settings.ts';
import type { Link } from '../../state/link/keys.ts';
import { SearchOptions } from '../parts/SearchOptions.tsx';
import { StaticBoard } from '../parts/StaticBoard.tsx';
import { GameChoice } from '../play/GameChoice.tsx';
import { SetUp } from '../play/SetUp.tsx';
import { treeLink } from './treeLink.ts';
import '../play/play.css';

interface SubjectProps {
  readonly link: Link;
  readonly problem: Problem;
  readonly total: number | null | undefined;
}

const BOARD_PIXELS = 72;

/** What is being compared, and the means to change it. */
export function Subject({ link, problem, total }: SubjectProps): ReactElement {
  const [isSettingUp, setIsSettingUp] = useState(false);
  const size =
    total === undefined
      ? ''
      : total === null
        ? 'Its tree is too large to count.'
        : `Its tree has ${counted(total, 'node')}.`;
  const game = link.game === 'tree' ? null : gameAfter(problem.settings, problem.moves);
  const board = game && isBoardGame(game) ? game : null;

  return (
    <>
      {game ? (
        <div className="subject">
          {board && (
            <StaticBoard cells={board.cells()} size={board.size} cell={BOARD_PIXELS / board.size.rows} />
          )}
          <div className="stack">
            <p>
              {game.isOver()
                ? 'The game is over.'
                : `${board ? `${markOf(game.turn())} (${game.turn()})` : game.turn()} to move.`}{' '}
              {size}
            </p>
            <div className="row">
              <GameChoice link={link} game={game} />
              {board && (
                <button type="button" onClick={() => setIsSettingUp(true)}>
                  Set up
                </button>
              )}
            </div>
          </div>
          {isSettingUp && board && <SetUp link={link} game={board} onClose={() => setIsSettingUp(false)} />}
        </div>
      ) : (
        <p>
          The root of a typed tree. {size} <a href={treeLink(link, {})}>Edit the tree</a>
        </p>
      )}
      <SearchOptions />
    </>
  );
}
