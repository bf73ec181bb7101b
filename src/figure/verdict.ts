import { isBoardGame } from '../games/board.ts';
import type { Results } from '../search/analyse.ts';
import { sideOf } from '../search/game.ts';
import { markOf, moveName, nodeName } from './names.ts';
import { showPlies, showValue } from './numbers.ts';
import type { SearchTree } from './searchTree.ts';

/** What a finished search concluded, in a sentence or two. */
export function verdictOf(
  { game, root }: SearchTree,
  { value, exact, move, line, plies, depth }: Results,
): string {
  const winner = markOf(value > 0);
  if (!isBoardGame(game)) {
    const child = root.children.find((other) => other.move === move);
    return child
      ? `${sideOf(root.isMax)} chooses ${nodeName(child)}, worth ${exact ? '' : 'an estimated '}${showValue(value)}.`
      : 'The root is a leaf.';
  }
  if (move === null)
    return value === 0 ? 'The game is over: a draw.' : `The game is over: ${winner} has won.`;

  const best = `Best for ${markOf(root.isMax)}: ${moveName(game, move)}`;
  if (!exact) return `${best}, by an estimate ${showPlies(depth)} ahead. Nothing is proven.`;
  if (value === 0) return `${best}. With best play it is a draw.`;
  const outcome = `${best}. ${winner} wins in ${showPlies(plies!)}.`;
  if (move === line[0]) return outcome;
  const reason = root.isMax === value > 0 ? 'wins too, but later' : 'loses sooner';
  return `${outcome} The search’s first choice (${moveName(game, line[0])}) ${reason}: a payoff does not say when.`;
}
