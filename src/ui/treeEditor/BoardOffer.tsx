import type { ReactElement } from 'react';
import { attempt } from '../../base/errors.ts';
import { printBoard } from '../../formats/notation/board/printBoard.ts';
import { createBoard } from '../../library/games.ts';
import { DEFAULT_SETTINGS } from '../../library/settings.ts';
import { hashFor } from '../../state/link/hash.ts';
import { StaticBoard } from '../parts/StaticBoard.tsx';

/** Text that reads as a tic-tac-toe position gets a way to that position's tree. A matrix of 1, −1 and 0 can be either. */
export function BoardOffer({
  text,
  isTreeToo,
}: {
  readonly text: string;
  readonly isTreeToo: boolean;
}): ReactElement | null {
  const cells = attempt(() => createBoard({ ...DEFAULT_SETTINGS, position: text })).value?.cells();
  if (!cells || text.trim() === '' || (isTreeToo && !cells.some(Boolean))) return null;
  return (
    <div className="row board-offer">
      <StaticBoard cells={cells} cell={16} />
      <p>
        This is {isTreeToo ? 'also ' : ''}a tic-tac-toe board.{' '}
        <a href={hashFor('play', { position: printBoard(cells), opponent: 'none' })}>See its game tree</a>
      </p>
    </div>
  );
}
