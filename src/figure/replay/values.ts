// A search's values as text.
import { showResult, showValue } from '../../base/numbers.ts';
import type { Game } from '../../search/game.ts';
import type { SearchNode } from './searchTree.ts';

/** A node of a search, or else its game, standing at the root, and how many plies it looks ahead. */
export type Search = SearchNode | { readonly game: Game; readonly depth: number };

/** Estimates on a board are thousandths of a win. */
export const WIN_POINTS = 1000;

/** A search that may have to estimate a board is shown in points: whole numbers, with a win above them all. */
export function isInPoints(search: Search): boolean {
  if ('tree' in search) return search.tree.game.isWinOrLose && search.tree.root.reachesLimit;
  return search.game.isWinOrLose && search.depth < search.game.pliesLeft();
}

export const pointsOf = (value: number): number => Math.round(value * WIN_POINTS);

interface Wording {
  /** Whether the value is proven, where that should show. */
  readonly exact?: boolean;
  /** For a drawing, where "12?" has to stand for "12 points". */
  readonly brief?: boolean;
}

/** Any value of this search, α and β included. */
export function showValueIn(search: Search, value: number, { exact, brief }: Wording = {}): string {
  if (!isInPoints(search)) return showResult({ value, exact: exact ?? true });
  const points = pointsOf(value);
  if (!Number.isFinite(points)) return showValue(points);
  // Only an estimate lies between a draw and a win.
  if (brief) return showResult({ value: points, exact: exact ?? Number.isInteger(value) });
  return `${showValue(points)} ${Math.abs(points) === 1 ? 'point' : 'points'}${exact === false ? '?' : ''}`;
}
