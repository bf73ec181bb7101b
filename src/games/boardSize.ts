/** The shape of a board on which `run` marks in a line win. */
export interface BoardSize {
  readonly columns: number;
  readonly rows: number;
  readonly run: number;
}

/** A cell holds X (1), O (-1) or nothing (0), as in the exercise's matrix. */
export type Mark = 1 | -1 | 0;

/** Empty, then X, then O. */
export const nextMark = (mark: Mark): Mark => (mark === 0 ? 1 : mark === 1 ? -1 : 0);

export const TIC_TAC_TOE: BoardSize = { columns: 3, rows: 3, run: 3 };
export const CONNECT_FOUR: BoardSize = { columns: 7, rows: 6, run: 4 };
