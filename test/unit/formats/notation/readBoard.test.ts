import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { printBoard } from '../../../../src/formats/notation/board/printBoard.ts';
import { readBoard } from '../../../../src/formats/notation/readBoard.ts';
import { TIC_TAC_TOE, type Mark } from '../../../../src/games/board.ts';
import { refusal } from './refusal.ts';

const read = (text: string, size = TIC_TAC_TOE): string => printBoard(readBoard(text, size).cells);

const NOTATIONS = [
  'X...O...X',
  'x../.o./..x',
  'X.. .O. ..X',
  'X__|_O_|__X',
  'X…O…X',
  '[X][ ][ ]\n[ ][O][ ]\n[ ][ ][X]',
  '---------\n| X _ _ |\n| _ O _ |\n| _ _ X |\n---------',
  '1.00e+00 0.00e+00 0.00e+00\n0.00e+00 -1.00e+00 0.00e+00\n0.00e+00 0.00e+00 1.00e+00',
  'X - - - O - - - X',
  'X..\n.O.\n..X',
  'X E E\nE O E\nE E X',
  ' X |   |   \n---+---+---\n   | O |   \n---+---+---\n   |   | X ',
  'X| |\n-----\n |O|\n-----\n | |X',
  '_X_|___|___\n___|_O_|___\n   |   | X',
  '┌───┬───┬───┐\n│ X │   │   │\n├───┼───┼───┤\n│   │ O │   │\n├───┼───┼───┤\n│   │   │ X │\n└───┴───┴───┘',
  '   |   |\n X |   |\n---+---+---\n   |   |\n   | O |\n---+---+---\n   |   |\n   |   | X',
  'X--\n---\n-O-\n---\n--X',
  '| X | 2 | 3 |\n| 4 | O | 6 |\n| 7 | 8 | X |',
  'X 1 2\n3 O 5\n6 7 X',
  '  1 2 3\n1 X . .\n2 . O .\n3 . . X',
  '  a b c\n1 X . .\n2 . O .\n3 . . X',
  '[[1, 0, 0], [0, -1, 0], [0, 0, 1]]',
  '((1, 0, 0),\n (0, −1, 0),\n (0, 0, 1),)',
  's = np.array([[+1,0,0],[0,-1,0],[0,0,+1]], dtype=np.int8)',
  '[[ 1.  0.  0.]\n [ 0. -1. -0.]\n [ 0.  0.  1.]]',
  '[1 0 0; 0 -1 0; 0 0 1]',
  '1 0 0\n0 -1 0\n0 0 1',
  "[['X', None, None], [None, 'O', None], [None, None, 'X']]",
  "board = [‘X’, ‘ ’, '', '', 'O', '', '', '', 'X']",
  "[['X', 0, 0], [0, 'O', 0], [0, 0, 'X']]",
  '["X  ", " O ", "  X"]',
  '"X   O   X"',
  'Board: X...O...X',
  'X,,\n,O,\n,,X',
  'X;;;\n;O;;\n;;X;\n;;;',
  '"X","",""\n"","O",""\n"","","X"',
  'X\t\t\n\tO\t\n\t\tX',
  'X\n\tO\n\t\tX',
  'X,.,.,\n.,O,.,\n.,.,X,',
  'x,b,b,b,o,b,b,b,x,negative',
  'TL,TM,TR,ML,MM,MR,BL,BM,BR,class\nx,b,b,b,o,b,b,b,x,false',
];

const VARIATIONS: ((text: string) => string)[] = [
  (text) => text,
  (text) => text.toUpperCase(),
  (text) => `\uFEFF\r\n${text.replaceAll('\n', '\r\n\r\n')}\r\n`,
  (text) => text.replaceAll(' ', '\u00A0').replaceAll('\n', '\r'),
  (text) => `# X to move\n\`\`\`text\n${text} // O?\n\`\`\``,
  (text) => `Exercise 3: who wins?\n${text}`,
  (text) => `Date: 2024-03-01\nPosition 2\n${text}`,
];

describe('readBoard', () => {
  it.each(NOTATIONS)('reads %j, however it was saved', (text) => {
    expect(VARIATIONS.map((vary) => read(vary(text)))).toEqual(VARIATIONS.map(() => 'X...O...X'));
  });

  it.each([
    ['---\n-X-\n---', '....X....'],
    ['X--\n---\n--O', 'X.......O'],
    ['1 2 3\n4 5 6\n7 8 9', '.........'],
    ['1 O 3\n4 X 6\n7 8 9', '.O..X....'],
    ['1 0 0 0 0 0 0 0 0', 'X........'],
    ['\t\t\n\tX\t\n\t\t', '....X....'],
    [',,\n,X,\n,,', '....X....'],
    ['sep=;\nX;;\n;O;\n;;', 'X...O....'],
    ['X,,,,O,,,,', 'X...O....'],
    ['X........\n---------', 'X........'],
  ])('reads %j as %s', (text, cells) => {
    expect(read(text)).toBe(cells);
  });

  it('says how it read the text', () => {
    expect(readBoard('Week 8\n1 0 0\n0 -1 0\n0 0 0', TIC_TAC_TOE).readAs).toBe(
      'a board with a line to a row, with 1 for X and -1 for O',
    );
  });

  it.each([
    ['', 1, 1, 'no board'],
    ['X...O...', 1, 1, 'Found 8 cells'],
    ['X...O.....', 1, 1, 'Found 10 cells'],
    ['X...Q....', 1, 5, '“Q”'],
    ['Title\r\nX..\r\n.O\r\n..X', 3, 1, 'has 2 cells'],
    ['XQ.\n.O.\n..X', 1, 2, '“Q”'],
    ['X..\n.O.', 2, 1, 'Found 2 rows'],
    ['X..\n---\n.O.', 2, 1, 'rule'],
    ['X 2 3\n4 O 7\n7 8 9', 2, 5, "not this cell's number"],
    ['[[1, 0, 0],\n [0, 5, 0],\n [0, 0, 0]]', 2, 6, '“5”'],
    ['[[1, 0, 0], [0, 0, 0], [0, 0, 0]', 1, 1, 'never closed'],
    ['[[1, 0], [0, 0, 0, 0], [0, 0, 0]]', 1, 3, 'has 2 cells'],
    ['NaN,0,0\n0,-1,0\n0,0,1', 1, 1, '“NaN”'],
    ['X\t\t\n\t#REF!\tO\n\t\t', 2, 2, '“#REF!”'],
    ['1 2 3\nX . .\n. O .', 1, 1, 'headings'],
    ['TM,TL,TR,ML,MM,MR,BL,BM,BR,class\nx,b,b,b,o,b,b,b,x,false', 1, 1, 'order'],
    ['1-1000000', 1, 2, '-1'],
  ])('refuses %j at line %i, column %i', (text, line, column, cause) => {
    const error = refusal(() => read(text));
    expect(error).toMatchObject({ code: 'syntax', line, column });
    expect(error.message).toContain(cause);
  });

  it.each([
    ['X...0....', ['X...O....', 'X........']],
    ['X 2 3 4 0 6 7 8 9', ['X...O....', 'X........']],
    ['1........', ['X........', '.........']],
    ['1...0....', ['X...O....', 'X........']],
    ['1 0 0\n0 2 0\n0 0 0', ['X...O....', 'XOOO.OOOO']],
    [',X,,\n,,O,\n,,,', ['.X...O...', 'X...O....']],
  ])('offers each reading of %j', (text, boards) => {
    const { code, readings } = refusal(() => read(text));
    expect(code).toBe('ambiguous');
    expect(readings.map(({ position }) => position)).toEqual(boards);
  });

  it('refuses a board whose rows and columns are swapped', () => {
    const size = { columns: 4, rows: 3, run: 3 };
    for (const text of ['XO./.../.../...', 'XO. ... ... ...', 'XO.\n...\n...\n...']) {
      expect(refusal(() => read(text, size)).code).toBe('syntax');
    }
  });

  it('reads back a board of any size, in each layout', () => {
    const side = fc.integer({ min: 1, max: 8 });
    const marks = fc.array(fc.constantFrom<Mark>(1, -1, 0), { minLength: 64, maxLength: 64 });
    fc.assert(
      fc.property(side, side, marks, (columns, rows, all) => {
        const matrix = Array.from({ length: rows }, (_, row) =>
          all.slice(row * columns, (row + 1) * columns),
        );
        const lines = matrix.map(printBoard);
        const layouts = [
          printBoard(matrix.flat()),
          ...['/', ' ', '\n'].map((separator) => lines.join(separator)),
          JSON.stringify(matrix),
          JSON.stringify(lines),
        ];
        for (const text of layouts)
          expect(readBoard(text, { columns, rows, run: 1 }).cells).toEqual(matrix.flat());
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
