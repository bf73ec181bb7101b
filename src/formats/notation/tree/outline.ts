import { MAX_TREE_LEVELS, type Tree } from '../../../games/tree.ts';
import { syntaxError } from '../source.ts';
import { written } from '../written.ts';
import { checkNodeCount, tooDeep } from './limits.ts';
import { isMissingValue, parseNumber } from './numbers.ts';

interface Entry {
  readonly indent: number;
  readonly start: number;
  readonly end: number;
  readonly name?: string;
  readonly value?: number;
}

/** One name or one number on each line; `null` for any other text. */
function entriesOf(text: string): Entry[] | null {
  const entries: Entry[] = [];
  for (const { 0: line, index } of text.matchAll(/[^\r\n\uFEFF]+/g)) {
    const word = line.trim();
    if (word === '' || /^(#\s|\/\/|```)/.test(word)) continue;
    const indent = line.length - line.trimStart().length;
    const value = parseNumber(word);
    if (value === undefined && (!/^\p{L}[\p{L}\p{N}_]*$/u.test(word) || isMissingValue(word))) return null;
    const start = index + indent;
    entries.push({
      indent,
      start,
      end: start + word.length,
      value,
      name: value === undefined ? word : undefined,
    });
    checkNodeCount(entries.length);
  }
  return entries;
}

/**
 * Reads an indented outline, in which each name has its children indented below it. Gives `null` for other text.
 * One name above a column of numbers is a title, so an outline starts with a name indented under a name.
 */
export function readOutline(text: string): Tree | null {
  const entries = entriesOf(text);
  if (!entries?.some(({ name, indent }) => name && entries[0].name && indent > entries[0].indent))
    return null;
  let next = 0;

  const read = (level: number): Tree => {
    if (level > MAX_TREE_LEVELS) throw tooDeep();
    const { indent, start, end, name, value } = entries[next++];
    if (value !== undefined) return written({ value }, { token: { start, end } });
    const childIndent = entries[next]?.indent ?? 0;
    if (childIndent <= indent)
      throw syntaxError(text, start, `“${name}” has nothing below it. Indent its children under it.`);
    const children: Tree[] = [];
    while (entries[next]?.indent === childIndent) children.push(read(level + 1));
    return written({ name, children }, { label: { start, end } });
  };

  const tree = read(0);
  if (next < entries.length) {
    throw syntaxError(
      text,
      entries[next].start,
      'This line is not lined up with any node’s children. Indent it as its siblings are.',
    );
  }
  return tree;
}
