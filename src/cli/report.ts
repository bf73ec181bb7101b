import { showCount, showShare } from '../base/numbers.ts';
import { moveName } from '../figure/words/names.ts';
import { isBoardGame } from '../games/board.ts';
import type { Solution } from '../library/solve.ts';
import type { Game } from '../search/game.ts';

export function textReport(
  game: Game,
  { value, exact, move, plies, visited, leaves, cutoffs, total, pruned, evaluated }: Solution,
): string {
  const lines = {
    value: `${value}${exact ? '' : ' (an estimate at the depth limit)'}`,
    move:
      move === null
        ? 'none: the game is over'
        : `${move}${isBoardGame(game) ? ` (${moveName(game, move)})` : ''}`,
    plies,
    visited: showCount(visited),
    leaves: showCount(leaves),
    cutoffs: showCount(cutoffs),
    total: total === null ? 'unknown' : showCount(total),
    pruned:
      pruned === null || total === null ? 'unknown' : `${showCount(pruned)} (${showShare(pruned, total)})`,
    evaluated: evaluated?.join(' ') ?? null,
  };
  return Object.entries(lines)
    .map(([name, figure]) => (figure === null ? '' : `${name.padEnd(10)}${figure}\n`))
    .join('');
}

/** JSON has no infinity, and would write `null`. Every parser reads 1e999 as one. */
export function jsonReport({ value, ...rest }: Solution): string {
  return `{"value":${String(value).replace('Infinity', '1e999')},${JSON.stringify(rest).slice(1)}\n`;
}
