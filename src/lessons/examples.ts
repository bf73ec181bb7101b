/** Small trees that each teach one thing. The lesson is a comment, so it travels with the text. */
export const EXAMPLES = {
  'A first cut-off': `# The first move gives MAX 5. In the second, MIN can answer with 2, so the 9 is never read.
[[5, 8], [2, 9]]`,

  'A deep cut-off': `# α = 6 is set at the root, and still cuts three plies further down.
[[6, 8], [[[4, 9], [7, 8]], 9]]`,

  'A tie': `# The second move can at best equal the first. Under Settings, try cutting only when α > β.
[[4, 7], [4, 8, 9]]`,

  'Best order': `# Both sides try their best move first. "Worst order" is the same tree, backwards.
[[7, 8, 9], [4, 5, 6], [1, 2, 3]]`,

  'Worst order': `# Every move is better than the one before, so nothing is pruned. Compare "Best order".
[[3, 2, 1], [6, 5, 4], [9, 8, 7]]`,

  'Named nodes': `# E can be reached in two ways. Under Settings, switch on the transposition table.
A: B C
B: D E
C: E F
D: 3 8
E: 6 2
F: 1 9`,
};
