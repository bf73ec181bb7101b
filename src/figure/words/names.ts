import { ordinal } from '../../base/numbers.ts';
import { isBoardGame, type Mark } from '../../games/board.ts';
import { TreeGame } from '../../games/treeGame.ts';
import type { Game, Move, Side } from '../../search/game.ts';
import type { SearchSettings } from '../../search/settings.ts';
import type { SearchNode } from '../replay/searchTree.ts';

const SMALL_BOARD = [
  'top left',
  'top',
  'top right',
  'left',
  'centre',
  'right',
  'bottom left',
  'bottom',
  'bottom right',
];

export const markOf = (side: Side): 'X' | 'O' => (side === 'MAX' ? 'X' : 'O');

/** On a board the players go by their marks. */
export const playerName = (game: Game, side: Side): string => (isBoardGame(game) ? markOf(side) : side);

export const markName = (mark: Mark): string => ['O', 'empty', 'X'][mark + 1];

export const cellName = (cell: number, columns: number): string =>
  `row ${Math.floor(cell / columns) + 1}, column ${(cell % columns) + 1}`;

export function moveName(game: Game, move: Move): string {
  if (!isBoardGame(game)) return game.moveName?.(move) ?? `move ${move + 1}`;
  const { size, hasGravity } = game;
  if (hasGravity) return `column ${move + 1}`;
  return size.columns === 3 && size.rows === 3 ? SMALL_BOARD[move] : cellName(move, size.columns);
}

/** "the second move": in a typed tree by where it was written, and elsewhere by when it was tried. */
export function moveByPlace({ tree, move, place }: SearchNode): string {
  if (!(tree.game instanceof TreeGame)) return `the ${ordinal(place)} move`;
  const wasMovedByHand = tree.settings.order !== '' && place !== move;
  return `the ${ordinal(move)} move${wasMovedByHand ? ' as written' : ''}`;
}

/** A node by the move that leads to it: "X (top left)", "B" or "the second move". */
export function nodeName(node: SearchNode): string {
  const { game } = node.tree;
  if (!node.parent) return node.name ?? 'the root';
  if (isBoardGame(game)) return `${markOf(node.parent.turn)} (${moveName(game, node.move)})`;
  return game.moveName?.(node.move) ?? node.name ?? moveByPlace(node);
}

const LONGEST_RULE_SHOWN = 40;

/** "your rule (10*win + lines)", for a caption. */
export function ruleName({ rule }: Pick<SearchSettings, 'rule'>): string {
  const text = rule.trim().replace(/\s+/g, ' ');
  if (text === '') return 'your rule';
  return `your rule (${text.length > LONGEST_RULE_SHOWN ? `${text.slice(0, LONGEST_RULE_SHOWN - 1)}…` : text})`;
}
