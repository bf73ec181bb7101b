import type { Game, Key, Move } from './game.ts';

export const sameKey = (a: Key, b: Key): boolean => a.low === b.low && a.high === b.high;

/** One key for all positions that are the same game, mirrored or not. */
export const symmetricKeyOf = (game: Game): Key => (game.symmetricKey ? game.symmetricKey() : game.key());

export function symmetricKeyAfter(game: Game, move: Move): Key {
  game.play(move);
  const key = symmetricKeyOf(game);
  game.undo(move);
  return key;
}

/** Drops each move that leads to a mirror image or rotation of where an earlier move leads. */
export function withoutMirrorImages(game: Game, moves: readonly Move[]): readonly Move[] {
  if (!game.symmetricKey) return moves;
  const seen: Key[] = [];
  return moves.filter((move) => {
    const key = symmetricKeyAfter(game, move);
    if (seen.some((other) => sameKey(key, other))) return false;
    seen.push(key);
    return true;
  });
}
