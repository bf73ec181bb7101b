/** The least that a game must have, as the manual describes it. Players take one or two matches, and the last one wins. */
export class Matches {
  lowestPayoff = -1;
  highestPayoff = 1;
  isWinOrLose = true;
  played = 0;

  constructor(left) {
    this.left = left;
  }

  turn = () => (this.played % 2 === 0 ? 'MAX' : 'MIN');
  moves = () => [0, 1].slice(0, this.left);
  isOver = () => this.left === 0;
  payoff = () => (this.turn() === 'MAX' ? -1 : 1);
  estimate = () => 0;
  pliesLeft = () => this.left;
  key = () => ({ high: this.played, low: this.left });
  name = () => `${this.left} left`;
  moveName = (move) => `take ${move + 1}`;

  play(move) {
    this.left -= move + 1;
    this.played++;
  }

  undo(move) {
    this.left += move + 1;
    this.played--;
  }
}
