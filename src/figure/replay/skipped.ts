import type { Game, Move } from '../../search/game.ts';
import { sameKey, symmetricKeyAfter } from '../../search/symmetry.ts';
import { isHit, Kind } from '../../search/trace.ts';

/** Why a move was never tried: a cut, a hit in the table, or a mirror image among its siblings. */
export type Skip = 'pruned' | 'table' | 'mirror';

/** The reason that holds for most of the moves skipped at a node of this kind. */
export const skipAt = (kind: Kind): Skip => (kind === Kind.Cut ? 'pruned' : isHit(kind) ? 'table' : 'mirror');

export function mirrorsAny(game: Game, move: Move, others: readonly Move[]): boolean {
  if (!game.symmetricKey) return false;
  const key = symmetricKeyAfter(game, move);
  return others.some((other) => sameKey(key, symmetricKeyAfter(game, other)));
}
