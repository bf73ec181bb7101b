import type { Tree } from '../../games/tree.ts';
import { checkSize, syntaxError, titleNotes } from './source.ts';
import { dropEmptyCells, unquoteLines } from './tree/cells.ts';
import { joinDecimalCommas } from './tree/decimalCommas.ts';
import { isDict, isPlainList, isPlainNumber, type Statement } from './tree/items.ts';
import { readExpression } from './tree/namedLists.ts';
import { readNamedNodes } from './tree/namedNodes.ts';
import { readOutline } from './tree/outline.ts';
import { parseStatements } from './tree/parser.ts';
import { skipPrefix, skipTitles } from './tree/preamble.ts';
import { readFlatRow, readRows } from './tree/rows.ts';
import { tokenize } from './tree/tokens.ts';

export interface TreeReading {
  tree: Tree;
  /** How the text was understood, as a phrase for the user. */
  readAs: string;
  /** The title lines that were skipped. */
  titles: readonly string[];
}

/** Excel's way of naming the separator, on a first line of its own. */
const SEPARATOR_LINE = /^\uFEFF?"?sep=([,;|\t])"?[,;\t ]*(?=[\r\n])/i;

/** Reads a tree in any notation of docs/notations.md. Throws an `InputError`, and nothing else, on bad text. */
export function readTree(text: string, options: { branching?: number } = {}): TreeReading {
  checkSize(text);
  const outline = readOutline(text);
  if (outline) return { tree: outline, readAs: 'an indented outline', titles: [] };
  const declared = SEPARATOR_LINE.exec(text);
  const { body, titles } = skipTitles(text, unquoteLines(text, tokenize(text, declared?.[0].length)));
  const bare = dropEmptyCells(skipPrefix(body));
  const decimals = joinDecimalCommas(text, bare, declared?.[1]);
  const { tree, readAs } = readStatements(text, parseStatements(text, decimals.tokens), options.branching);
  const notes = [...(decimals.found ? ['with decimal commas'] : []), ...titleNotes(titles)];
  return { tree, readAs: [readAs, ...notes].join(', '), titles };
}

function readStatements(
  text: string,
  statements: readonly Statement[],
  branching?: number,
): Omit<TreeReading, 'titles'> {
  if (statements.length === 0) {
    throw syntaxError(text, 0, 'There is no tree in the text. Write one such as [[4, 7], [2, 9]].');
  }
  const [root] = statements[0].items;
  const isBracketed = !statements[0].name && root.items !== undefined;
  if (isDict(root) || (!isBracketed && statements.some(({ name }) => name))) {
    return readNamedNodes(text, statements);
  }
  const items = statements.flatMap((statement) => statement.items);
  if (!isBracketed) {
    const stray = items.find((item) => item.items ?? item.label);
    if (!stray) return readRows(text, statements, branching);
    const message =
      'The text before this is not part of a tree. Remove it, or put brackets around the whole tree.';
    throw syntaxError(text, stray.token.start, message);
  }
  if (items.length > 1) {
    const message = 'The tree has ended, but more follows. Remove it, or put brackets around the whole tree.';
    throw syntaxError(text, (statements.at(1)?.name ?? items[1].token).start, message);
  }
  const leaves = root.items ?? [];
  const isFlatRow = isPlainList(root) && leaves.length > 1 && leaves.every(isPlainNumber);
  return isFlatRow && branching !== undefined
    ? readFlatRow(text, leaves, branching)
    : readExpression(text, root);
}
