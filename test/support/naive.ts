// Solvers that share no code with the product, to hold it against.

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) =>
  line.split('').map(Number),
);

export const toMove = (board) => (board.split('.').length % 2 === 0 ? 'X' : 'O');

export function winnerOf(board) {
  const line = LINES.find(([a, b, c]) => board[a] !== '.' && board[a] === board[b] && board[b] === board[c]);
  return line ? board[line[0]] : null;
}

export const movesOn = (board) =>
  winnerOf(board) ? [] : [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((cell) => board[cell] === '.');

export const after = (board, cell) => board.slice(0, cell) + toMove(board) + board.slice(cell + 1);

export const marksOf = (board) => board.split('').map((mark) => ({ X: 1, O: -1, '.': 0 })[mark]);

/** Every reachable board, with its value, plies to the end, tree size and best moves. */
export const SOLVED = new Map();

function solveBoard(board) {
  if (SOLVED.has(board)) return SOLVED.get(board);
  const sign = toMove(board) === 'X' ? 1 : -1;
  const children = movesOn(board).map((cell) => ({ cell, ...solveBoard(after(board, cell)) }));
  let solved = { value: { X: 1, O: -1 }[winnerOf(board)] ?? 0, plies: 0, total: 1, best: [null] };
  if (children.length > 0) {
    const merit = (child) => sign * child.value * (100 - child.plies);
    const best = children.filter((child) => merit(child) === Math.max(...children.map(merit)));
    const total = children.reduce((sum, child) => sum + child.total, 1);
    solved = { value: best[0].value, plies: best[0].plies + 1, total, best: best.map((child) => child.cell) };
  }
  SOLVED.set(board, solved);
  return solved;
}
solveBoard('.........');

export function minimaxOf(list, isMax = true) {
  if (!Array.isArray(list)) return list;
  return Math[isMax ? 'max' : 'min'](...list.map((child) => minimaxOf(child, !isMax)));
}

/** As the manual has it: a line with one side's marks alone scores the square of their number, in thousandths. */
function estimateOf(board) {
  const scores = LINES.map((line) => {
    const [xs, os] = ['X', 'O'].map((mark) => line.filter((cell) => board[cell] === mark).length);
    return xs > 0 && os > 0 ? 0 : xs ** 2 - os ** 2;
  });
  return scores.reduce((sum, score) => sum + score) / 1000;
}

/** The board's game tree as nested lists, with estimates in place of what lies beyond `depth`. */
export function boardToDepth(board, depth) {
  if (movesOn(board).length === 0) return SOLVED.get(board).value;
  return depth === 0
    ? estimateOf(board)
    : movesOn(board).map((cell) => boardToDepth(after(board, cell), depth - 1));
}

/** The tree with `estimate` in place of each inner node at `depth`. */
export function listToDepth(list, depth, estimate) {
  if (!Array.isArray(list)) return list;
  return depth === 0 ? estimate : list.map((child) => listToDepth(child, depth - 1, estimate));
}

/** Textbook alpha-beta, left to right, on nested lists. */
export function alphaBeta(
  list,
  { isMax = true, strict = false, hard = false, alpha = -Infinity, beta = Infinity } = {},
) {
  if (!Array.isArray(list)) return { value: list, visited: 1 };
  let [a, b, visited, value] = [alpha, beta, 1, isMax ? -Infinity : Infinity];
  for (const child of list) {
    const result = alphaBeta(child, { isMax: !isMax, strict, hard, alpha: a, beta: b });
    visited += result.visited;
    value = isMax ? Math.max(value, result.value) : Math.min(value, result.value);
    const [low, high] = isMax ? [value, b] : [a, value];
    if (strict ? low > high : low >= high) break;
    if (isMax) a = Math.max(a, value);
    else b = Math.min(b, value);
  }
  return { value: hard ? Math.min(Math.max(value, alpha), beta) : value, visited };
}

/** The tree under every order of every node's children. */
export function everyOrderOf(list) {
  if (!Array.isArray(list) || list.length === 0) return [list];
  return list.flatMap((child, i) => {
    const rests = everyOrderOf(list.toSpliced(i, 1));
    return everyOrderOf(child).flatMap((first) => rests.map((rest) => [first, ...rest]));
  });
}
