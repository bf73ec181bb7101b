import { equal } from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { TicTacToeGame } from '../../src/games/ticTacToe.ts';
import { solve } from '../../src/index.ts';
import { analyse } from '../../src/search/analyse.ts';
import { Recorder } from '../../src/search/recorder.ts';
import { DEFAULT_SEARCH, ORDERINGS } from '../../src/search/settings.ts';
import { FLAT, MATRIX, minimaxer, textbook } from './peers.ts';
import { against, race } from './timing.ts';

const NODES = 549_946;

const minimax = (recorder) =>
  analyse(new TicTacToeGame(), { ...DEFAULT_SEARCH, algorithm: 'minimax' }, { recorder });

export async function measureSearch() {
  const recording = () => equal(minimax(new Recorder()).results.visited, NODES);
  const counting = () => equal(minimax().results.visited, NODES);
  const quick = await race(
    {
      recording,
      counting,
      textbook: () => equal(textbook(MATRIX), NODES),
      flat: () => equal(textbook(FLAT), NODES),
    },
    31,
  );
  // Apart, and last: collecting its half a million objects would slow whatever ran next.
  const slow = await race(
    { minimaxer: () => equal(minimaxer(MATRIX), NODES), flat: () => equal(minimaxer(FLAT), NODES) },
    5,
  );
  const { move, end, value, flags } = minimax(new Recorder()).trace;
  const bytes = [move, end, value, flags].reduce((sum, column) => sum + column.buffer.byteLength, 0);
  return [
    {
      name: 'recorded minimax against the textbook',
      figure: quick.textbook / quick.recording,
      atLeast: 3,
      detail: against(quick.recording, quick.textbook),
    },
    {
      name: '  the same, with the peer on a flat board',
      figure: quick.flat / quick.recording,
      detail: against(quick.recording, quick.flat),
    },
    {
      name: 'recorded minimax against minimaxer',
      figure: slow.minimaxer / quick.recording,
      atLeast: 50,
      detail: against(quick.recording, slow.minimaxer),
    },
    {
      name: '  the same, with the peer on a flat board',
      figure: slow.flat / quick.recording,
      detail: against(quick.recording, slow.flat),
    },
    {
      name: 'time of recording against counting',
      figure: quick.recording / quick.counting,
      atMost: 1.5,
      detail: against(quick.recording, quick.counting),
    },
    { name: 'memory for a recorded node', figure: bytes / NODES, unit: 'bytes', atMost: 24 },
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
    for (const ordering of ORDERINGS)
      for (const table of [false, true]) solve({ ...game, ordering, table, symmetry: table });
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
