// Orderings that learn from the search as it goes.
import type { Game, Move, Side } from '../game.ts';
import { ABSENT, claimSlot, findSlot, MAX_REMEMBERED, newIndex } from '../positionIndex.ts';
import { tactical } from './fixed.ts';
import { promoted, sortedBy, type Ordering } from './ordering.ts';

/** First the last two moves that caused a cut at this ply, then the rest in natural order. */
export function killer(): Ordering {
  const latest: Move[] = [];
  const previous: Move[] = [];
  return {
    order: (moves, ply) => promoted(promoted(moves, previous[ply]), latest[ply]),
    noteRefutation(move, ply) {
      if (latest[ply] === move) return;
      previous[ply] = latest[ply];
      latest[ply] = move;
    },
  };
}

/** First the moves that have caused the most cuts for this side anywhere. Cuts near the root weigh more. */
export function history(game: Game): Ordering {
  const scoresOf: Record<Side, number[]> = { MAX: [], MIN: [] };
  return {
    order(moves) {
      const scores = scoresOf[game.turn()];
      return sortedBy(moves, (move) => -(scores[move] ?? 0));
    },
    noteRefutation(move, _ply, pliesLeft) {
      const scores = scoresOf[game.turn()];
      scores[move] = (scores[move] ?? 0) + pliesLeft ** 2;
    },
  };
}

/** First the move that did best when this position was last searched, then the rest in tactical order. */
export function lastBest(game: Game): Ordering {
  const fallback = tactical(game);
  const index = newIndex();
  const bestMoves: Move[] = [];
  return {
    order(moves, ply, alpha, beta) {
      const ordered = fallback.order(moves, ply, alpha, beta);
      const slot = findSlot(index, game.key());
      return slot === ABSENT ? ordered : promoted(ordered, bestMoves[slot]);
    },
    noteBest(move) {
      // When memory is full, what it holds is the part nearest the root, which matters most.
      const slot = index.size < MAX_REMEMBERED ? claimSlot(index, game.key()) : findSlot(index, game.key());
      if (slot !== ABSENT) bestMoves[slot] = move;
    },
  };
}
