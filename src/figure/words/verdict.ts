import { counted, showPlies, showValue } from '../../base/numbers.ts';
import { isBoardGame, type BoardGame } from '../../games/board.ts';
import type { Results } from '../../search/analyse.ts';
import { winnerAt } from '../../search/game.ts';
import type { SearchNode, SearchTree } from '../replay/searchTree.ts';
import { markOf, moveName, nodeName } from './names.ts';

/** How many of the root's moves have its value. Pruning hides that from the search, so it takes hindsight. */
const countBestMoves = (root: SearchNode): number | null =>
  root.trueValue === null ? null : root.children.filter((child) => child.trueValue === root.trueValue).length;

function othersAsGood(root: SearchNode): string {
  const others = (countBestMoves(root) ?? 1) - 1;
  return others === 0 ? '' : ` Just as good ${others === 1 ? 'is' : 'are'} ${counted(others, 'other move')}.`;
}

function treeVerdict(root: SearchNode, { value, exact, move }: Results): string {
  const child = root.children.find((other) => other.move === move);
  if (!child) return 'The root is a leaf.';
  const worth = `${exact ? 'value' : 'an estimated value of'} ${showValue(value)}`;
  return `${root.turn} chooses ${nodeName(child)}, with ${worth}.${othersAsGood(root)}`;
}

function drawVerdict(root: SearchNode, move: string): string {
  const [best, all] = [countBestMoves(root), root.children.length];
  const mover = markOf(root.turn);
  if (best === null || all === 1) return `With best play it is a draw. ${mover} picks ${move}.`;
  if (best === 1) return `With best play it is a draw, but only if ${mover} picks ${move}.`;
  const which = best < all ? `${best} of the ${all}` : all === 2 ? 'Both' : `All ${all}`;
  return `${which} moves draw with best play. ${mover} picks the first that it found: ${move}.`;
}

function winVerdict(game: BoardGame, root: SearchNode, { value, move, line, plies }: Results): string {
  const [mover, picked] = [markOf(root.turn), moveName(game, move!)];
  const isWinning = root.turn === winnerAt(value);
  const outcome = isWinning
    ? `${mover} picks ${picked}, and wins in ${showPlies(plies!)}.`
    : `Every move loses. ${mover} picks ${picked}, and holds out for ${showPlies(plies!)}.`;
  if (move === line[0]) return outcome;
  const reason = isWinning ? 'wins too, but later' : 'loses sooner';
  return `${outcome} The search’s first choice (${moveName(game, line[0])}) ${reason}: a value does not say when.`;
}

/** What a finished search concluded, in a sentence or two. */
export function verdictOf({ game, root }: SearchTree, results: Results): string {
  if (!isBoardGame(game)) return treeVerdict(root, results);
  const { value, exact, move, depth } = results;
  if (move === null)
    return `The game is over: ${value === 0 ? 'a draw' : `${markOf(winnerAt(value))} has won`}.`;
  if (exact) return value === 0 ? drawVerdict(root, moveName(game, move)) : winVerdict(game, root, results);
  const picks = `${markOf(root.turn)} picks ${moveName(game, move)}, by an estimate ${showPlies(depth)} ahead.`;
  return `${picks}${othersAsGood(root)} Nothing is proven.`;
}
