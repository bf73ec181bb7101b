import type { Game } from '../game.ts';
import { slotAfter, type Survey } from '../survey.ts';
import { sortedBy, type Ordering } from './ordering.ts';

/** By true minimax value for the side to move; ties stay in natural order. */
export const byValue = (game: Game, survey: Survey, first: 'best' | 'worst'): Ordering => ({
  order(moves) {
    const sign = game.maxToMove() === (first === 'best') ? -1 : 1;
    return sortedBy(moves, (move) => sign * survey.value[slotAfter(survey, game, move)]);
  },
});
