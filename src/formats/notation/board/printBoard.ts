import type { Mark } from '../../../games/board.ts';

/** The cells row by row, as in `X...O....`. */
export const printBoard = (cells: readonly Mark[]): string =>
  cells.map((mark) => (mark === 1 ? 'X' : mark === -1 ? 'O' : '.')).join('');
