import { readTree } from '../formats/notation/readTree.ts';
import { playAll } from '../games/reachable.ts';
import { TreeGame } from '../games/treeGame.ts';
import type { Game, Move } from '../search/game.ts';
import { createBoard } from './boards.ts';
import type { GameSettings, Settings } from './settings.ts';

export const TEXTBOOK_TREE = '[[3, 12, 8],\n [2, 4, 6],\n [14, 5, 2]]';

/** A search to be made: the settings, and the moves played since their position. */
export interface Problem {
  readonly settings: Settings;
  readonly moves: readonly Move[];
}

type TreeSource = Pick<GameSettings, 'position' | 'branching'>;

let lastRead: (TreeSource & { readonly read: ReturnType<typeof readTree> }) | undefined;

/** Remembers its last answer: one text is searched in many ways, and a long one is slow to read. */
export function treeOf({ position, branching }: TreeSource): ReturnType<typeof readTree> {
  if (lastRead?.position !== position || lastRead.branching !== branching) {
    lastRead = {
      position,
      branching,
      read: readTree(position ?? TEXTBOOK_TREE, { branching: branching ?? undefined }),
    };
  }
  return lastRead.read;
}

/** The game that the settings describe, at their position. */
export const createGame = (settings: GameSettings): Game =>
  settings.game === 'tree' ? new TreeGame(treeOf(settings).tree, settings.root) : createBoard(settings);

export const gameAfter = (settings: GameSettings, moves: readonly Move[]): Game =>
  playAll(createGame(settings), moves);

/** `gameAfter`, or the lighter `boardAfter` where no tree can come. */
export type GameMaker = typeof gameAfter;
