// Full tic-tac-toe minimax as others would write it. Each peer returns the number of nodes that it visited.
import { Minimax, MinimaxOpts, Node } from 'minimaxer';

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) =>
  line.split('').map(Number),
);
const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** The rules as the exercise has them, on a 3×3 matrix. */
export const MATRIX = {
  start: [
    [0, 0, 0],
    [0, 0, 0],
    [0, 0, 0],
  ],
  winner(s) {
    const at = (cell) => s[Math.floor(cell / 3)][cell % 3];
    const line = LINES.find(([a, b, c]) => at(a) !== 0 && at(a) === at(b) && at(b) === at(c));
    return line ? at(line[0]) : 0;
  },
  isFull: (s) => s.every((row) => !row.includes(0)),
  moves: (s) => CELLS.filter((cell) => s[Math.floor(cell / 3)][cell % 3] === 0),
  result(s, cell, player) {
    const next = s.map((row) => row.slice());
    next[Math.floor(cell / 3)][cell % 3] = player;
    return next;
  },
};

/** The same rules tuned for speed, on nine cells in a row and with plain loops. They still copy the board. */
export const FLAT = {
  start: [0, 0, 0, 0, 0, 0, 0, 0, 0],
  winner(board) {
    for (const [a, b, c] of LINES)
      if (board[a] !== 0 && board[a] === board[b] && board[b] === board[c]) return board[a];
    return 0;
  },
  isFull: (board) => !board.includes(0),
  moves(board) {
    const cells = [];
    for (let cell = 0; cell < 9; cell++) if (board[cell] === 0) cells.push(cell);
    return cells;
  },
  result(board, cell, player) {
    const next = board.slice();
    next[cell] = player;
    return next;
  },
};

export function textbook(rules) {
  let visited = 0;
  function minimax(s, player) {
    visited++;
    const won = rules.winner(s);
    if (won !== 0 || rules.isFull(s)) return won;
    let best = -player * Infinity;
    for (const cell of rules.moves(s)) {
      const value = minimax(rules.result(s, cell, player), -player);
      best = player === 1 ? Math.max(best, value) : Math.min(best, value);
    }
    return best;
  }
  minimax(rules.start, 1);
  return visited;
}

/** Its enums are compiled away, so their values are spelt out here. A node's aim is 1 for MAX and −1 for MIN. */
const [ROOT, INNER, LEAF] = [0, 1, 2];

export function minimaxer(rules) {
  const options = Object.assign(new MinimaxOpts(), { depth: 9 });
  const tree = new Minimax(new Node(ROOT, rules.start, -1, 0, 1), options);
  tree.GetMoves = (node) => rules.moves(node.gamestate);
  tree.EvaluateNode = (node) => rules.winner(node.gamestate);
  tree.CreateChildNode = ({ gamestate, aim }, cell) => {
    const next = rules.result(gamestate, cell, aim);
    return new Node(rules.winner(next) !== 0 || rules.isFull(next) ? LEAF : INNER, next, cell, 0, -aim);
  };
  return tree.evaluate().nodes + 1;
}
