// How a game goes on to its end. These are extra searches, and are not counted.
import { peek, type Game, type Move } from './game.ts';
import { tactical } from './orderings/fixed.ts';
import { movesOf, Search } from './search.ts';
import { DEFAULT_SEARCH } from './settings.ts';

export interface Ending {
  /** Plies to the end if the winner hurries and the loser stalls. */
  readonly plies: number;
  readonly move: Move | null;
}

/**
 * The quickest win or the longest defence in a board game whose `value` is proven: payoffs say who wins but not when.
 * `preferred`, a move of that value, is kept unless another is better.
 */
export function findEnding(
  game: Game,
  value: number,
  preferred: Move | null,
  onProgress?: () => void,
): Ending {
  if (preferred === null) return { plies: 0, move: null };
  if (value === 0) return { plies: game.pliesLeft(), move: preferred };

  /** Can the winner force it within `plies`? `move` is how, or else how the loser holds out. */
  function probe(plies: number): { forced: boolean; move: Move | null } {
    const options = { ordering: tactical(game), estimate: () => 0, onProgress };
    const search = new Search(game, { ...DEFAULT_SEARCH, table: true }, options);
    const found = search.run(Math.max(plies, 0), { alpha: Math.min(0, value), beta: Math.max(0, value) });
    return { forced: found === value, move: search.line?.move ?? null };
  }

  const winning = game.maxToMove() === value > 0;
  let plies = winning ? 1 : 2;
  while (!probe(plies).forced) plies += 2;

  const endsWithin = (limit: number): boolean => peek(game, [preferred], () => probe(limit - 1).forced);
  if (winning) return { plies, move: endsWithin(plies) ? preferred : probe(plies).move };
  return { plies, move: endsWithin(plies - 2) ? probe(plies - 2).move : preferred };
}

/** A best line breaks off at a hit in the table, which keeps values and no moves. This plays it on to `depth`. */
export function completeLine(
  game: Game,
  line: readonly Move[],
  depth: number,
  onProgress?: () => void,
): readonly Move[] {
  const rest = peek(game, line, () => {
    if (game.isOver() || line.length === depth) return [];
    const search = new Search(
      game,
      { ...DEFAULT_SEARCH, table: true },
      { ordering: tactical(game), onProgress },
    );
    search.run(depth - line.length);
    return movesOf(search.line);
  });
  return rest.length === 0 ? line : completeLine(game, [...line, ...rest], depth, onProgress);
}
