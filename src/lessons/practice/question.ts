import { attempt, InputError } from '../../base/errors.ts';
import { showCount } from '../../base/numbers.ts';
import type { SearchNode } from '../../figure/replay/searchTree.ts';
import { printBoard } from '../../formats/notation/board/printBoard.ts';
import { printTree } from '../../formats/notation/printTree.ts';
import { isBoardGame } from '../../games/board.ts';
import { createGame, type GameSettings } from '../../library/games.ts';
import { replayOf } from '../../library/record.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../library/settings.ts';
import '../../library/trees.ts';
import type { Game } from '../../search/game.ts';
import type { Conventions } from '../../search/settings.ts';
import { sizeIn, takeSurvey } from '../../search/survey.ts';
import type { Ask } from './asks.ts';
import { namedTree, namesOf } from './names.ts';

/** A tree to work by hand, with its search already made. */
export interface Question {
  readonly ask: Ask;
  /** The search that is asked for. A tree's text has the names written in, so any view of it shows them. */
  readonly settings: Settings;
  readonly root: SearchNode;
  readonly names: ReadonlyMap<SearchNode, string>;
  /** The same for the same question, however it was typed and whatever the conventions. */
  readonly key: string;
}

export const MOST_NODES = 400;

/** A position that is no board but will do as a tree is a tree, so that a link need not say which. */
export function withGameFound(source: GameSettings): GameSettings {
  if (source.game !== 'tictactoe') return source;
  const { error } = attempt(() => createGame(source));
  const asTree = { ...source, game: 'tree' } as const;
  return error?.code === 'syntax' && attempt(() => createGame(asTree)).value ? asTree : source;
}

function requireWorkable(game: Game): void {
  if (game.isOver()) {
    throw new InputError(
      'setting',
      isBoardGame(game)
        ? 'This game is over, so there is nothing to work out. Take a move or two back.'
        : 'This tree is a single leaf, so there is nothing to work out. Write one such as [[4, 7], [2, 9]].',
    );
  }
  const survey = takeSurvey(game, game.pliesLeft(), MOST_NODES);
  if (!survey || sizeIn(survey, game) > MOST_NODES) {
    throw new InputError(
      'limit',
      `This tree has more than ${showCount(MOST_NODES)} nodes, which is too many to work by hand. ` +
        (isBoardGame(game) ? 'Use a later position, with four or five empty cells.' : 'Use a smaller one.'),
    );
  }
}

/** Throws an `InputError` if the position cannot be read, or cannot be worked by hand. */
export function makeQuestion(
  source: GameSettings,
  ask: Ask,
  { cutoff, bounds, window }: Conventions,
): Question {
  const game = createGame(source);
  requireWorkable(game);
  const search = {
    ...DEFAULT_SETTINGS,
    game: source.game,
    size: source.size,
    ...(ask === 'values' ? ({ algorithm: 'minimax' } as const) : { cutoff, bounds, window }),
  };
  const { root } = replayOf(game, search).replay.trees[0];
  const names = namesOf(root);
  const position = root.board ? source.position : printTree(namedTree(root, names));
  const settings = { ...search, position, root: root.board ? search.root : root.mover };
  const key = [ask, settings.root, root.board ? printBoard(root.board.cells) : position].join(' ');
  return { ask, settings, root, names, key };
}
