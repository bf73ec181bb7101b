export type Side = 'MAX' | 'MIN';

/** A cell, a column or a child, counted from 0. */
export type Move = number;

/** Names a position exactly, in two whole numbers below 2^53. It is no hash: nothing collides. */
export interface Key {
  readonly high: number;
  readonly low: number;
}

/**
 * A game in progress: one position, changed in place by `play` and changed back by `undo`.
 * All values are for MAX.
 */
export interface Game {
  readonly lowestPayoff: number;
  readonly highestPayoff: number;
  /** True if games end only in a win (±1) or in a draw on a full board, so that a win can be hurried. */
  readonly isBoard: boolean;

  maxToMove(): boolean;
  /** The legal moves of an unfinished game, in natural order. */
  moves(): readonly Move[];
  play(move: Move): void;
  /** Takes back `move`, which was the last one played. */
  undo(move: Move): void;
  isOver(): boolean;
  /** The payoff of a finished game. */
  payoff(): number;
  /** A guess at an unfinished game's value. On a board it lies strictly between a loss and a win. */
  estimate(): number;
  /** The game cannot last longer than this. */
  pliesLeft(): number;

  /** Positions that share a key have the same future, and lie equally many plies from the start. */
  key(): Key;
  /** Like `key`, but shared with the position's mirror images and rotations. */
  symmetricKey(): Key;

  /** A move's place when moves are tried from the middle outwards: lower is earlier. */
  centreRank(move: Move): number;
  /** Whether this move would win at once, if the given side made it now. */
  wins(move: Move, forMax: boolean): boolean;

  /** What the position is called, in a game whose positions have names. */
  name?(): string | undefined;
}

export const sideOf = (isMax: boolean): Side => (isMax ? 'MAX' : 'MIN');

/** Plays `line`, looks at the position that it leads to, and takes the moves back. */
export function peek<T>(game: Game, line: readonly Move[], look: () => T): T {
  for (const move of line) game.play(move);
  try {
    return look();
  } finally {
    for (let i = line.length - 1; i >= 0; i--) game.undo(line[i]);
  }
}
