// Full tic-tac-toe minimax as a textbook has it, with rules tuned by hand: nine cells in a row, copied at each move.

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) =>
  line.split('').map(Number),
);

function winner(board) {
  for (const [a, b, c] of LINES)
    if (board[a] !== 0 && board[a] === board[b] && board[b] === board[c]) return board[a];
  return 0;
}

function movesOn(board) {
  const cells = [];
  for (let cell = 0; cell < 9; cell++) if (board[cell] === 0) cells.push(cell);
  return cells;
}

function result(board, cell, player) {
  const next = board.slice();
  next[cell] = player;
  return next;
}

/** Returns the number of nodes that it visited. */
export function textbook() {
  let visited = 0;
  function minimax(board, player) {
    visited++;
    const won = winner(board);
    if (won !== 0 || !board.includes(0)) return won;
    let best = -player * Infinity;
    for (const cell of movesOn(board)) {
      const value = minimax(result(board, cell, player), -player);
      best = player === 1 ? Math.max(best, value) : Math.min(best, value);
    }
    return best;
  }
  minimax([0, 0, 0, 0, 0, 0, 0, 0, 0], 1);
  return visited;
}
