// Orderings that look at the position and nothing else.
import { seededRandom, shuffled } from '../../base/random.ts';
import { moverOf, opponentOf, signOf, type Game, type Move } from '../game.ts';
import { slotAfter, type Survey } from '../survey.ts';
import { sortedBy, type Ordering } from './ordering.ts';

export const natural: Ordering = { order: (moves) => moves };

export const reverse: Ordering = { order: (moves) => moves.toReversed() };

/** The shuffle depends on the position, so a node has the same order whatever else is pruned. */
export const random = (game: Game, seed: number): Ordering => ({
  order(moves) {
    const { high, low } = game.key();
    return shuffled(moves, seededRandom(seed, high, low));
  },
});

const centreRank = (game: Game, move: Move): number => game.centreRank?.(move) ?? 0;

export const centre = (game: Game): Ordering => ({
  order: (moves) => sortedBy(moves, (move) => centreRank(game, move)),
});

export const edges = (game: Game): Ordering => ({
  order: (moves) => sortedBy(moves, (move) => centreRank(game, move)).reverse(),
});

/** Larger than any `centreRank` on a board. */
const TIER = 1000;

/** Wins, then blocks, then from the centre outwards. */
export const tactical = (game: Game): Ordering => ({
  order(moves) {
    const turn = moverOf(game);
    return sortedBy(moves, (move) => {
      const tier = game.wins?.(move, turn) ? 0 : game.wins?.(move, opponentOf(turn)) ? 1 : 2;
      return tier * TIER + centreRank(game, move);
    });
  },
});

/** By true minimax value for the side to move; ties stay in natural order. */
export const byValue = (game: Game, survey: Survey, first: 'best' | 'worst'): Ordering => ({
  order(moves) {
    const sign = signOf(moverOf(game)) * (first === 'best' ? -1 : 1);
    return sortedBy(moves, (move) => sign * survey.value[slotAfter(survey, game, move)]);
  },
});
