import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  edit,
  lineOf,
  METHODS,
  MIN_MAXIMISES,
  MISSED_DIAGONAL,
  plainWith,
  SHALLOW_COPY,
  solution,
} from '../../fixtures/checker/solutions.ts';
import { check, noPython } from './python.ts';

const plain = solution('plain');
const alphaBeta = solution('alpha_beta');

const FAULTS: [name: string, method: string, says: string, code: string][] = [
  [
    'O moves first',
    'player',
    "expected 'MAX', got 'MIN'",
    edit(plain, ['== 0 else "MIN"', '!= 0 else "MIN"']),
  ],
  ['a shallow copy', 'succ', 'shallow copies', SHALLOW_COPY],
  ['a missing move', 'succ', 'A move is missing', edit(plain, ['return states', 'return states[:8]'])],
  ['a repeated move', 'succ', 'listed twice', edit(plain, ['return states', 'return states + states[:1]'])],
  ['moves for states', 'succ', 'rather than moves', edit(plain, ['append(child)', 'append((i, j))'])],
  ['a missed diagonal', 'winner', 'diagonal from the top right', MISSED_DIAGONAL],
  ['0 for False', 'winner', 'Return False, not 0', edit(plain, ['return False', 'return 0'])],
  ['None for False', 'winner', 'no return statement', edit(plain, ['return False', 'pass'])],
  [
    'a ninth-move win called a draw',
    'winner',
    'ninth move',
    plainWith('winner', 'if all(map(all, s)): return False'),
  ],
  [
    'a draw that never ends',
    'terminal',
    'A full board',
    plainWith('terminal', 'return bool(self.winner(s))'),
  ],
  [
    'a winner for True',
    'terminal',
    'Return True or False',
    edit(plain, ['bool(self.winner(s))', 'self.winner(s)']),
  ],
  ['False for 0', 'utility', 'just a number', edit(plain, ['self.winner(s), 0)', 'self.winner(s), False)'])],
  ['MIN maximising', 'min_val', 'Is MIN maximising?', MIN_MAXIMISES],
  [
    'a best value that starts at 0',
    'max_val',
    'starting below -1',
    edit(alphaBeta, ['best = -math.inf', 'best = 0']),
  ],
  [
    'a fault on the empty board alone',
    'max_val',
    'expected 0, got 1',
    plainWith('max_val', 'if not any(map(any, s)): return 1'),
  ],
  [
    'MIN picking the largest',
    'minmax',
    'Is MIN maximising?',
    edit(plain, ['min(self.succ', 'max(self.succ']),
  ],
  [
    'a value for a state',
    'minmax',
    'not its value',
    edit(plain, ['max(self.succ(s), key=self.min_val)', 'self.max_val(s)']),
  ],
  [
    'playing the move on the given board',
    'minmax',
    'changes the state',
    edit(plain, [
      'return max(self.succ(s), key=self.min_val)',
      's[:] = max(self.succ(s), key=self.min_val)\n            return s',
    ]),
  ],
];

describe.skipIf(noPython)('a planted fault', () => {
  test.each(FAULTS)('%s is laid on %s alone', (_name, method, says, code) => {
    const { status, atFault, lines } = check(code);
    expect({ status, atFault }).toEqual({ status: 1, atFault: [method] });
    expect(lines[method]).toContain(says);
  });

  test('is shown on the simplest board, and its victims name it', () => {
    const { lines } = check(MISSED_DIAGONAL);
    const board = /winner\((.*?)\)/.exec(lines.winner)?.[1];
    expect(board?.match(/1/g)).toHaveLength(5);
    expect(lines.succ).toBe('PASS succ');
    for (const method of METHODS.slice(3)) expect(lines[method]).toContain('fails only through winner:');
  });

  test('does not hide a second one', () => {
    const code = edit(MISSED_DIAGONAL, ['return min(self.max_val', 'return max(self.max_val']);
    const { atFault, lines } = check(code);
    expect(atFault).toEqual(['winner', 'min_val']);
    expect(lines.min_val).toContain('Is MIN maximising?');
  });

  test('in a running best that the recursion shares is not hidden by the cache', () => {
    const { atFault, lines } = check(
      edit(plain, [
        'return max(self.min_val(child) for child in self.succ(s))',
        'self.best = -2\n        for child in self.succ(s):\n            self.best = max(self.min_val(child), self.best)\n        return self.best',
      ]),
    );
    expect(atFault).toEqual(['max_val', 'min_val']);
    expect(lines.max_val).toContain('share a variable');
  });

  test('in a table that stores alpha-beta bounds as values is found', () => {
    const { status, lines } = check(
      edit(
        alphaBeta,
        [
          '        best = -math.inf\n',
          '        if str(s) in self.table:\n            return self.table[str(s)]\n        best = -math.inf\n',
        ],
        ['        return best\n', '        self.table[str(s)] = best\n        return best\n'],
      ),
    );
    expect(status).toBe(1);
    expect(lines.max_val).toContain('only a bound');
  });
});

describe.skipIf(noPython)('code that is unfinished or goes astray', () => {
  test('the starter class has nothing written yet', () => {
    const { lines } = check(readFileSync(new URL('../../../public/tictactoe_starter.py', import.meta.url)));
    expect(Object.values(lines)).toEqual(METHODS.map((method) => `FAIL ${method}: not written yet.`));
  });

  test('a misnamed method is pointed out, and the rest are checked', () => {
    const { lines, atFault } = check(edit(plain, ['def minmax', 'def minimax']));
    expect(atFault).toEqual(['minmax']);
    expect(lines.minmax).toContain('not written yet. There is a minimax');
  });

  test.each([
    ['s[3][0]', 'raises IndexError'],
    ['exit()', 'raises SystemExit'],
    ['input()', 'must not ask for input()'],
    ['return self.utility(s[:])', 'The recursion never ends'],
    ['while True: print(s)', 'does not finish'],
  ])('%s is reported at its own line', (line, says) => {
    const code = plainWith('utility', line);
    const { lines, atFault } = check(code);
    expect(atFault).toEqual(['utility']);
    expect(lines.utility).toContain(says);
    expect(lines.utility).toContain(`(line ${lineOf(code, line)}: ${line})`);
  });

  test.each([
    [
      'a syntax error',
      edit(plain, ['def player(self, s):', 'def player(self, s)']),
      '(line 6: def player(self, s))',
    ],
    ['another class', edit(plain, ['ticTacToe', 'Game']), 'no class named ticTacToe. The code defines Game'],
    ['an empty file', '', 'no class named ticTacToe'],
    [
      'a constructor that raises',
      `${plain}\n    def __init__(self): 1 / 0`,
      'ticTacToe() raises ZeroDivisionError',
    ],
  ])('%s fails every method with the cause', (_name, code, says) => {
    const { status, lines } = check(code);
    expect(status).toBe(1);
    for (const method of METHODS) expect(lines[method]).toContain(says);
  });
});
