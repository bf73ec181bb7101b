import { matches, split, trim, type Piece } from '../plainLines.ts';

/** The cells of one row, and what divided them. */
export interface Row {
  readonly cells: readonly Piece[];
  readonly start: number;
  readonly separator?: string;
}

const SEPARATORS = ['|', ';', ',', '\t'];
/** The last column of the UCI data says whether X has won. */
const CLASS_COLUMN = /[,;\t ]"?(?:true|false|positive|negative)"?[,;\t ]*$/i;

export const hasClassColumn = (line: Piece): boolean => CLASS_COLUMN.test(line.text);
export const withoutClassColumn = (line: Piece): Piece => ({
  ...line,
  text: line.text.replace(CLASS_COLUMN, ''),
});

export function unquote(piece: Piece): Piece {
  const { text, start } = trim(piece);
  return /^"[^"]*"$/.test(text) ? { text: text.slice(1, -1), start: start + 1 } : piece;
}

const characters = (piece: Piece): Piece[] => matches(piece, /./gu).map(trim);

/** Splits a line that should hold `width` cells. The caller checks that it does. */
export function splitRow(line: Piece, width: number): Row {
  const { start } = trim(line);
  const written = line.text.replace(/(?<![,;].*)[,;] *$/, '');
  const separator = SEPARATORS.find((candidate) => written.includes(candidate));
  const content = { text: written, start: line.start };
  // Tabs around a row, as in an indented text, separate nothing.
  const isIndented = separator === '\t' && !written.trim().includes('\t') && written.trim().length >= width;
  if (separator && !(isIndented && !/^\s*(?:none|null|-1|"."|\d+\.\d*)\s*$/i.test(written))) {
    return { cells: split(line, separator).map((cell) => trim(unquote(cell))), start, separator };
  }
  const words = matches(content, /"[^"]*"|\S+/g);
  if (words.length !== 1) return { cells: words.map((word) => trim(unquote(word))), start };
  const inner = unquote(words[0]);
  const isSpacedOut = inner.text.length > width && /\S\s+\S/.test(inner.text);
  return { cells: isSpacedOut ? matches(inner, /\S+/g) : characters(inner), start };
}

/** Splits a board that is written on one line into its rows, or else gives all its cells as one row. */
export function splitLine(line: Piece, columns: number, rows: number): Row[] {
  const inner = unquote(line);
  if (inner.text.includes('/')) {
    const parts = split(inner, '/').filter(
      (part, i, all) => part.text.trim() || (i > 0 && i < all.length - 1) || all.length === rows,
    );
    // Between quotes, spaces are cells.
    const keepsSpaces = inner !== line && parts.every(({ text }) => text.length === columns);
    return parts.map((part) =>
      keepsSpaces ? { cells: characters(part), start: part.start } : splitRow(part, columns),
    );
  }
  const whole = splitRow(/[|;,]/.test(inner.text) ? inner : line, columns * rows);
  if (whole.cells.length === columns * rows) return [whole];
  for (const separator of [';', '|', ',', '\t', ' ']) {
    const parts = separator === ' ' ? matches(inner, /"[^"]*"|\S+/g) : split(inner, separator);
    const filled = parts.filter(({ text }) => text.trim());
    const found = filled.length === rows ? filled.map((part) => splitRow(part, columns)) : [];
    if (found.some(({ cells }) => cells.length === columns)) return found;
  }
  return [whole];
}
