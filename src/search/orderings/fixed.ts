// Orderings that look at the position and nothing else.
import type { Game } from '../game.ts';
import { seededRandom, shuffled } from '../random.ts';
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

export const centre = (game: Game): Ordering => ({
  order: (moves) => sortedBy(moves, (move) => game.centreRank(move)),
});

export const edges = (game: Game): Ordering => ({
  order: (moves) => sortedBy(moves, (move) => game.centreRank(move)).reverse(),
});

/** Larger than any `centreRank` on a board. */
const TIER = 1000;

/** Wins, then blocks, then from the centre outwards. */
export const tactical = (game: Game): Ordering => ({
  order(moves) {
    const isMax = game.maxToMove();
    return sortedBy(moves, (move) => {
      const tier = game.wins(move, isMax) ? 0 : game.wins(move, !isMax) ? 1 : 2;
      return tier * TIER + game.centreRank(move);
    });
  },
});
