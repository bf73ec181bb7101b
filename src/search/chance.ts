import { exactly, Fraction, numberOf, weightedSum } from '../base/exact.ts';
import { OPEN_WINDOW, type SearchWindow } from './window.ts';

/** Only between finite payoffs can a chance node tell anything before it has seen all its outcomes. */
export const boundsChance = ({ alpha, beta }: SearchWindow): boolean =>
  Number.isFinite(alpha) && Number.isFinite(beta);

/** The mean of a chance node's outcomes, while they come in: it lies between `low` and `high`. */
export interface Mean {
  readonly low: number;
  readonly high: number;
  /** The values of the next outcome that would leave the mean inside this window. */
  windowFor(chance: number, alpha: number, beta: number): SearchWindow;
  add(chance: number, value: number): void;
}

class UnboundedMean implements Mean {
  private readonly outcomes: [number, number][] = [];
  private readonly count: number;
  low = -Infinity;
  high = Infinity;

  constructor(count: number) {
    this.count = count;
  }

  windowFor(): SearchWindow {
    return OPEN_WINDOW;
  }

  add(chance: number, value: number): void {
    if (this.outcomes.push([chance, value]) === this.count) this.low = this.high = weightedSum(this.outcomes);
  }
}

/** Ballard's Star1: outcomes not yet seen count as the lowest payoff towards `low`, and as the highest towards `high`. */
class BoundedMean implements Mean {
  private readonly payoffs: SearchWindow;
  private readonly lowest: Fraction;
  private readonly highest: Fraction;
  private exactLow: Fraction;
  private exactHigh: Fraction;

  constructor(payoffs: SearchWindow) {
    this.payoffs = payoffs;
    this.exactLow = this.lowest = exactly(payoffs.alpha);
    this.exactHigh = this.highest = exactly(payoffs.beta);
  }

  get low(): number {
    return numberOf(this.exactLow);
  }

  get high(): number {
    return numberOf(this.exactHigh);
  }

  windowFor(chance: number, alpha: number, beta: number): SearchWindow {
    if (chance === 0) return this.payoffs;
    const least = this.highest.sub(this.exactHigh.sub(exactly(alpha)).div(exactly(chance)));
    const most = this.lowest.add(exactly(beta).sub(this.exactLow).div(exactly(chance)));
    return {
      alpha: Math.max(this.payoffs.alpha, numberOf(least)),
      beta: Math.min(this.payoffs.beta, numberOf(most)),
    };
  }

  add(chance: number, value: number): void {
    this.exactLow = this.exactLow.add(exactly(value).sub(this.lowest).mul(exactly(chance)));
    this.exactHigh = this.exactHigh.sub(this.highest.sub(exactly(value)).mul(exactly(chance)));
  }
}

/** `payoffs` is the window that the search started from. */
export const newMean = (payoffs: SearchWindow, outcomes: number): Mean =>
  boundsChance(payoffs) ? new BoundedMean(payoffs) : new UnboundedMean(outcomes);
