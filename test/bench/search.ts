import { equal } from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { TicTacToeGame } from '../../src/games/ticTacToe.ts';
import { solve } from '../../src/index.ts';
import { createGame } from '../../src/library/games.ts';
import { readSettings } from '../../src/library/settings.ts';
import { analyse } from '../../src/search/analyse.ts';
import { ORDERING_NAMES } from '../../src/search/orderings/registry.ts';
import { Recorder } from '../../src/search/recorder.ts';
import { DEFAULT_SEARCH } from '../../src/search/settings.ts';
import { FLAT, MATRIX, minimaxer, textbook } from './peers.ts';
import { over, race } from './timing.ts';

const NODES = 549_946;

const minimax = (recorder) =>
  analyse(new TicTacToeGame(), { ...DEFAULT_SEARCH, algorithm: 'minimax' }, { recorder });

export function measureSearch() {
  const recording = () => equal(minimax(new Recorder()).results.visited, NODES);
  const counting = () => equal(minimax().results.visited, NODES);
  const peer = (search, rules) => () => equal(search(rules), NODES);
  const times = race(
    {
      recording,
      counting,
      textbook: peer(textbook, MATRIX),
      flatTextbook: peer(textbook, FLAT),
      minimaxer: peer(minimaxer, MATRIX),
      flatMinimaxer: peer(minimaxer, FLAT),
    },
    9,
  );
  const ratio = (name, slower, faster, target) => ({
    name,
    figure: times[slower] / times[faster],
    detail: over(times[slower], times[faster]),
    ...target,
  });
  const { move, end, value, flags } = minimax(new Recorder()).trace;
  const bytes = [move, end, value, flags].reduce((sum, column) => sum + column.buffer.byteLength, 0);
  return [
    ratio('recorded minimax against the textbook', 'textbook', 'recording', { atLeast: 3 }),
    ratio('  the same, with the peer on a flat board', 'flatTextbook', 'recording'),
    ratio('recorded minimax against minimaxer', 'minimaxer', 'recording', { atLeast: 50 }),
    ratio('  the same, with the peer on a flat board', 'flatMinimaxer', 'recording'),
    ratio('time of recording against counting', 'recording', 'counting', { atMost: 1.5 }),
    {
      name: 'memory for a recorded node',
      detail: '17 with estimates, or in a typed tree',
      figure: bytes / NODES,
      unit: 'bytes',
      atMost: 24,
    },
  ];
}

/** A search that has met several games and orderings can no longer be compiled for just one. */
export function runEveryGame() {
  const games = [
    {},
    { game: 'mnk', size: '4x4x3', depth: 4 },
    { game: 'connect4', depth: 5 },
    { game: 'tree', position: '[[0.5, [2, -inf]], [3, [4, 1]]]' },
  ];
  for (const game of games) {
    for (const ordering of ORDERING_NAMES)
      for (const table of [false, true]) {
        const settings = readSettings({ ...game, ordering, table, symmetry: table });
        analyse(createGame(settings), settings, { recorder: table ? undefined : new Recorder() });
      }
  }
}

/** `file` may list positions to solve, each as the columns played at the start of a line. */
export function measureConnectFour(file) {
  const speed = (name, settings) => {
    const started = performance.now();
    const { visited } = solve({ game: 'connect4', ...settings });
    return {
      name,
      figure: visited / (performance.now() - started) / 1000,
      unit: 'M/s',
      detail: `${visited} nodes`,
    };
  };
  const rows = [
    speed('nodes a second: natural, 11 plies', { depth: 11 }),
    speed('nodes a second: deepening, table, 16 plies', {
      depth: 16,
      ordering: 'deepening',
      table: true,
    }),
  ];
  if (!file) return rows;

  const positions = readFileSync(file, 'utf8').match(/^\d+/gm);
  const started = performance.now();
  for (const position of positions) solve({ game: 'connect4', position, ordering: 'deepening', table: true });
  return [
    ...rows,
    {
      name: `mean time to solve ${positions.length} positions`,
      figure: (performance.now() - started) / positions.length,
      unit: 'ms',
    },
  ];
}
