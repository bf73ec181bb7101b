import { create } from 'zustand';
import type { Game, Move } from '../../search/game.ts';
import type { Hint } from './Board.tsx';

/** While a rule is being written, how a board gets each move's score. The editor brings the code for that. */
export const useMoveScores = create<{ readonly hintsFor: ((game: Game) => Map<Move, Hint>) | null }>(() => ({
  hintsFor: null,
}));
