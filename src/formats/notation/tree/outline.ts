import { MAX_TREE_LEVELS, UNKNOWN, type Tree } from '../../../games/tree.ts';
import { syntaxError } from '../source.ts';
import { written, type Span } from '../written.ts';
import { sideNamed } from './items.ts';
import { checkNodeCount, tooDeep } from './limits.ts';
import { isMissingValue, parseNumber } from './numbers.ts';
import { chancesOf, weightAt, type Weight } from './weights.ts';

/** One line. Its span is that of its name or its value. */
interface Entry extends Span {
  readonly indent: number;
  readonly weight?: Weight;
  readonly name?: string;
  readonly estimate?: number;
  readonly value?: number;
}

const NAMED = /^(\p{L}[\p{L}\p{N}_]*|\?)(?: *\(([^()]*)\))?$/u;

function entryOn(text: string, line: string, lineStart: number): Entry | null {
  const indent = line.length - line.trimStart().length;
  const weight =
    indent > 0 && /^\s*(?:[01]?\.\d+|[01]|\d+ *(?:\/ *\d+|(?:\.\d+)? *%)) *:/.test(line)
      ? weightAt(text, lineStart + indent)
      : undefined;
  const rest = line.slice(weight ? weight.end - lineStart : indent);
  const [word, start] = [rest.trim(), lineStart + line.length - rest.trimStart().length];
  const value = parseNumber(word);
  if (value !== undefined) return { indent, weight, start, end: start + word.length, value };
  const [, name, inBrackets] = NAMED.exec(word) ?? [];
  const estimate = inBrackets === undefined ? undefined : parseNumber(inBrackets);
  if (!name || (name !== '?' && isMissingValue(name)) || (inBrackets !== undefined && estimate === undefined))
    return null;
  return { indent, weight, start, end: start + name.length, name, estimate };
}

/** One node on each line; `null` for any other text. */
function entriesOf(text: string): Entry[] | null {
  const entries: Entry[] = [];
  for (const { 0: line, index } of text.matchAll(/[^\r\n\uFEFF]+/g)) {
    if (/^\s*(?:$|#\s|\/\/|```)/.test(line)) continue;
    const entry = entryOn(text, line, index);
    if (!entry) return null;
    checkNodeCount(entries.push(entry));
  }
  return entries;
}

/**
 * Reads an indented outline, in which each name or side has its children indented below it. Gives `null` for other text.
 * One name above a column of numbers is a title, so an outline starts with a side, or has a name indented under a name.
 */
export function readOutline(text: string): Tree | null {
  const entries = entriesOf(text);
  const top = entries?.[0];
  if (
    !top?.name ||
    !entries!.some(({ name, indent }) => (name ?? sideNamed(top.name!)) && indent > top.indent)
  )
    return null;
  const lines = entries!;
  let next = 0;

  const read = (level: number): Tree => {
    if (level > MAX_TREE_LEVELS) throw tooDeep();
    const { indent, start, end, name = '', estimate, value } = lines[next++];
    if (value !== undefined) return written({ value }, { token: { start, end } });
    const childIndent = lines[next]?.indent ?? 0;
    if (childIndent <= indent) {
      if (/^[x?]$/i.test(name) && estimate === undefined)
        return written({ ...UNKNOWN }, { token: { start, end } });
      throw syntaxError(text, start, `“${name}” has nothing below it. Indent its children under it.`);
    }
    const [below, children]: [Entry[], Tree[]] = [[], []];
    while (lines[next]?.indent === childIndent) {
      below.push(lines[next]);
      children.push(read(level + 1));
    }
    const [chances, named] = [chancesOf(text, below), sideNamed(name)];
    if (chances && named && named !== 'CHANCE')
      throw syntaxError(
        text,
        below[0].weight!.start,
        `${named} chooses its move, so it has no probabilities. Write CHANCE.`,
      );
    const side = chances ? 'CHANCE' : named;
    const kind = {
      ...(!named && { name }),
      ...(side && { side }),
      ...(chances && { chances }),
      ...(estimate !== undefined && { estimate }),
    };
    return written({ ...kind, children }, { label: { start, end } });
  };

  const tree = read(0);
  if (next < lines.length) {
    throw syntaxError(
      text,
      lines[next].start,
      'This line is not lined up with any node’s children. Indent it as its siblings are.',
    );
  }
  return tree;
}
