import type { BoardSize, Mark } from '../../games/boardSize.ts';
import { cellsOf, drawnRows } from './board/grid.ts';
import { listRows, withoutArrayCall } from './board/lists.ts';
import { markOf, readMarks } from './board/marks.ts';
import { hasClassColumn, splitLine, withoutClassColumn, type Row } from './board/rows.ts';
import { plainLines, trim, withoutPrefix, type Piece } from './plainLines.ts';
import { checkSize, syntaxError, titleNotes } from './source.ts';

export { printBoard } from './board/printBoard.ts';

// Far more than any drawing of a board takes. Checking these first keeps a large, wrong file quick to refuse.
const MAX_LINES = 200;
const MAX_LINE_LENGTH = 1000;

/**
 * Reads a board in any notation of docs/notations.md, and gives its cells row by row.
 * Whether a game can reach that board is not checked here.
 */
export function readBoard(text: string, size: BoardSize): { cells: Mark[]; readAs: string } {
  checkSize(text);
  const lines = plainLines(text);
  if (lines.length === 0)
    throw syntaxError(text, 0, 'There is no board in the text. Write one such as X...O....');
  const surplus = lines.at(MAX_LINES) ?? lines.find((line) => line.text.trimEnd().length > MAX_LINE_LENGTH);
  if (surplus)
    throw syntaxError(text, trim(surplus).start, 'The text holds far more than one board. Give just one.');

  const { body, titles } = skipTitles(
    lines.map((line) => ({ ...line, text: line.text.slice(0, MAX_LINE_LENGTH) })),
  );
  const { rows, form } = findRows(text, body, size);
  const { marks, note } = readMarks(text, cellsOf(text, rows, size));
  const notes = [
    ...(note ? [note] : []),
    ...titleNotes(titles.map(({ start, text: title }) => text.slice(start, start + title.length))),
  ];
  return { cells: marks, readAs: [form, ...notes].join(', ') };
}

function hasProse(line: Piece): boolean {
  const words = withoutArrayCall(withoutClassColumn(line).text).match(/\p{L}+/gu) ?? [];
  const isCells = (word: string): boolean =>
    markOf(word) !== undefined || word.split('').every((letter) => markOf(letter) !== undefined);
  // One letter before a row is its label.
  return words.some((word, i) => !isCells(word) && (i > 0 || word.length > 1));
}

/** Skipping a row by mistake does no harm: the board is then a row short, and is refused. */
function skipTitles(lines: readonly Piece[]): { body: Piece[]; titles: Piece[] } {
  const isTitle = (line: Piece, i: number): boolean => {
    const rest = withoutPrefix(line);
    if (rest.text === line.text) return hasProse(line);
    // `Exercise: 3` is a title, and `board: X...O....` is not.
    return (
      hasProse(rest) ||
      (i < lines.length - 1 &&
        /^[\s,;]*(?:\d[\d\s,;:./-]*)?$/.test(rest.text) &&
        !/^\s*[01][\s,;]+-?[01][\s,;]/.test(rest.text))
    );
  };
  const start = Math.max(
    0,
    lines.findIndex((line, i) => !isTitle(line, i)),
  );
  // A slip in the first row should be reported as such, not as a missing row.
  const first = lines
    .slice(0, start)
    .findIndex(({ text }) => /^[\sxo.]*\p{L}[\sxo.]*$/iu.test(text) && text.includes('..'));
  const from = first < 0 ? start : first;
  return { body: [withoutPrefix(lines[from]), ...lines.slice(from + 1)], titles: lines.slice(0, from) };
}

/** Joins lines again, with spaces for whatever was dropped between them, so that offsets still hold. */
function joinLines(lines: readonly Piece[]): Piece {
  const { start } = lines[0];
  const text = lines.reduce(
    (joined, line) => joined.padEnd(line.start - start - 1) + (joined ? '\n' : '') + line.text,
    '',
  );
  return { text, start };
}

function findRows(source: string, lines: readonly Piece[], size: BoardSize): { rows: Row[]; form: string } {
  const code = lines.map((line) => ({ ...line, text: withoutArrayCall(line.text) }));
  if (/^\s*[[({]/.test(code[0].text))
    return { rows: listRows(source, joinLines(code), size), form: 'a board in brackets' };

  const filled = lines.filter(({ text }) => /[^\s,;]/.test(text));
  if (filled.length === 1 && hasClassColumn(filled[0])) {
    return {
      rows: splitLine(withoutClassColumn(filled[0]), size.columns, size.rows),
      form: 'a row of the UCI data',
    };
  }
  const rows = lines.length === 1 ? [] : drawnRows(source, lines, size);
  if (rows.length > 1) return { rows, form: 'a board with a line to a row' };
  const line = lines.findLast(({ start }) => start <= (rows.at(0)?.start ?? lines[0].start)) ?? lines[0];
  return { rows: splitLine(line, size.columns, size.rows), form: 'a board on one line' };
}
