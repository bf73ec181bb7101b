import type { Game, Move } from '../search/game.ts';
import type { Ordering } from '../search/orderings/ordering.ts';
import { sameKey, symmetricKeyAfter } from '../search/symmetry.ts';
import { isHit, Kind } from '../search/trace.ts';

/** Why a move was never tried: a cut, a hit in the table, or a mirror image among its siblings. */
export type Skip = 'pruned' | 'table' | 'mirror';

/** The reason that holds for most of the moves skipped at a node of this kind. */
export const skipAt = (kind: Kind): Skip => (kind === Kind.Cut ? 'pruned' : isHit(kind) ? 'table' : 'mirror');

/** The moves that the search did not try at the current position. The trace leaves them out. */
export function untriedMoves(game: Game, ordering: Ordering, tried: readonly Move[]): readonly Move[] {
  const moves = game.moves();
  if (tried.length === moves.length) return [];
  const done = new Set(tried);
  return ordering.order(moves, 0, -Infinity, Infinity).filter((move) => !done.has(move));
}

export function mirrorsAny(game: Game, move: Move, others: readonly Move[]): boolean {
  const key = symmetricKeyAfter(game, move);
  return game.isBoard && others.some((other) => sameKey(key, symmetricKeyAfter(game, other)));
}
