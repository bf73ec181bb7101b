// Orderings that learn from the search as it goes.
import { moverOf, type Game, type Move, type Side } from '../game.ts';
import { ABSENT, claimSlot, findSlot, MAX_REMEMBERED, newIndex } from '../positionIndex.ts';
import { tactical } from './fixed.ts';
import { promoted, sortedBy, type Ordering } from './ordering.ts';

/** What cut-offs have taught about moves. A higher score makes a move more promising. */
export interface Memory {
  scoreOf(move: Move, ply: number): number;
  readonly noteRefutation: (move: Move, ply: number, pliesLeft: number) => void;
}

/** The last two moves that caused a cut at each ply. */
export function killerMemory(): Memory {
  const latest: Move[] = [];
  const previous: Move[] = [];
  return {
    scoreOf: (move, ply) => (move === latest[ply] ? 2 : move === previous[ply] ? 1 : 0),
    noteRefutation(move, ply) {
      if (latest[ply] === move) return;
      previous[ply] = latest[ply];
      latest[ply] = move;
    },
  };
}

/** The cuts that each move has caused for the side to move, anywhere. Cuts near the root weigh more. */
export function historyMemory(game: Game): Memory {
  const scoresOf: Record<Side, number[]> = { MAX: [], MIN: [] };
  return {
    scoreOf: (move) => scoresOf[moverOf(game)][move] ?? 0,
    noteRefutation(move, _ply, pliesLeft) {
      const scores = scoresOf[moverOf(game)];
      scores[move] = (scores[move] ?? 0) + pliesLeft ** 2;
    },
  };
}

/** The most promising moves first; ties stay in natural order. */
export const byMemory = (memory: Memory): Ordering => ({
  order: (moves, ply) => sortedBy(moves, (move) => 0 - memory.scoreOf(move, ply)),
  noteRefutation: memory.noteRefutation,
});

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
