import { useState, type ReactElement } from 'react';
import { markOf } from '../../figure/names.ts';
import { counted } from '../../figure/numbers.ts';
import { sideOf } from '../../search/game.ts';
import { boardAfter } from '../../solver/boards.ts';
import type { Problem } from '../../solver/problem.ts';
import type { Link } from '../../state/link/keys.ts';
import { SearchOptions } from '../parts/SearchOptions.tsx';
import { StaticBoard } from '../parts/StaticBoard.tsx';
import { GameChoice } from '../play/GameChoice.tsx';
import '../play/play.css';
import { SetUp } from '../play/SetUp.tsx';
import { treeLink } from './treeLink.ts';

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
  const game = link.game === 'tree' ? null : boardAfter(problem.settings, problem.moves);

  return (
    <>
      {game ? (
        <div className="subject">
          <StaticBoard cells={game.cells()} size={game.size} cell={BOARD_PIXELS / game.size.rows} />
          <div className="stack">
            <p>
              {game.isOver()
                ? 'The game is over.'
                : `${markOf(game.maxToMove())} (${sideOf(game.maxToMove())}) to move.`}{' '}
              {size}
            </p>
            <div className="row">
              <GameChoice link={link} game={game} />
              <button type="button" onClick={() => setIsSettingUp(true)}>
                Set up
              </button>
            </div>
          </div>
          {isSettingUp && <SetUp link={link} game={game} onClose={() => setIsSettingUp(false)} />}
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
