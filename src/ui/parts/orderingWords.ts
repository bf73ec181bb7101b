import type { OrderingName } from '../../search/settings.ts';

interface Words {
  readonly name: string;
  readonly how: string;
}

export const ORDERING_WORDS: Record<OrderingName, Words> = {
  natural: { name: 'natural', how: 'Row by row, or left to right.' },
  reverse: { name: 'reverse', how: 'The natural order, backwards.' },
  random: { name: 'random', how: 'Each position’s moves are shuffled. The seed decides how.' },
  centre: { name: 'centre first', how: 'From the middle outwards.' },
  edges: { name: 'edges first', how: 'From the outside inwards.' },
  tactical: {
    name: 'tactical',
    how: 'Try a move that wins at once, then one that blocks a win, then work from the centre outwards. A win is a leaf, so it often cuts at the cost of a single node.',
  },
  killer: {
    name: 'killer moves',
    how: 'Remember the last two moves that caused a cut-off at each ply, and try them first. A reply that refutes one move often refutes its siblings too.',
  },
  history: {
    name: 'history',
    how: 'Give a move points whenever it causes a cut-off, more when that happens near the root. Everywhere in the tree, try the moves with the most points first.',
  },
  deepening: {
    name: 'iterative deepening',
    how: 'Search one ply deep, then two, and so on, trying first the move that did best last time and the rest in tactical order. Every round is counted, so it pays off in big games, where the last round dwarfs the others.',
  },
  best: { name: 'best first', how: 'By true minimax value, the best move first.' },
  worst: { name: 'worst first', how: 'By true minimax value, the worst move first.' },
  fewest: { name: 'fewest (floor)', how: 'No order makes one plain alpha-beta search visit fewer nodes.' },
  most: { name: 'most (ceiling)', how: 'No order makes one plain alpha-beta search visit more nodes.' },
};

export const MINIMAX_WORDS: Words = {
  name: 'minimax',
  how: 'No pruning: it visits every node, in any order.',
};

export const TABLE_WORDS: Words = {
  name: 'transposition table',
  how: 'Different orders of moves reach the same position, so keep what each search proved and look it up next time. A search that was cut short proves only a bound, and the table keeps it as one.',
};

export const SYMMETRY_WORDS: Words = {
  name: 'symmetry',
  how: 'A mirrored or rotated board has the same value, so search only the first of such siblings. With a table, mirror images share their entries as well.',
};

export const HINDSIGHT_NOTE = 'Needs the answer in advance. The work of finding it is not counted.';
