// Arithmetic without rounding errors, on values that are kept as ordinary numbers.
// A number stands for the simplest fraction that rounds to it, so half of 0.2 plus half of 0.4 is exactly 0.3.
import Fraction from 'fraction.js';

export { Fraction };

/** The number that stands for a fraction. Equal fractions give the same one. */
export function numberOf({ s, n, d }: Fraction): number {
  const spare = BigInt(Math.max(0, Math.min(n.toString(2).length, d.toString(2).length) - 64));
  return Number(s * (n >> spare)) / Number(d >> spare) + 0;
}

/** A decimal this short was typed, and is meant as it stands. */
const MOST_DIGITS_TYPED = 12;

function asDecimal(value: number): Fraction {
  const [mantissa, exponent] = value.toExponential().split('e');
  const [whole, decimals = ''] = mantissa.split('.');
  const power = Number(exponent) - decimals.length;
  const [digits, scale] = [BigInt(whole + decimals), 10n ** BigInt(Math.abs(power))];
  return power < 0 ? new Fraction(digits, scale) : new Fraction(digits * scale);
}

/** The fraction that a finite number stands for. */
export function exactly(value: number): Fraction {
  const decimal = asDecimal(value);
  if (Number.isInteger(value) || Number(value.toPrecision(MOST_DIGITS_TYPED)) === value) return decimal;
  // The convergents of a continued fraction are the simplest fractions near it, and the last is the decimal itself.
  let [n, d, lastN, lastD] = [1n, 0n, 0n, 1n];
  for (const term of decimal.abs().toContinued()) {
    [n, d, lastN, lastD] = [term * n + lastN, term * d + lastD, n, d];
    if (Number(n) / Number(d) === Math.abs(value)) break;
  }
  return new Fraction(decimal.s * n, d);
}

/** The sum of chance × value. An outcome that cannot happen adds nothing, even if it is infinite. */
export function weightedSum(outcomes: readonly (readonly [chance: number, value: number])[]): number {
  const possible = outcomes.filter(([chance]) => chance > 0);
  const infinite = possible.find(([, value]) => !Number.isFinite(value));
  if (infinite) return infinite[1];
  return numberOf(
    possible.reduce((sum, [chance, value]) => sum.add(exactly(chance).mul(exactly(value))), new Fraction(0)),
  );
}

const LONGEST_DECIMAL = 1e6;
const LARGEST_DENOMINATOR = 10_000_000n;

/** `2.5`, but `7/3` where no short decimal is exact. */
export function spelled(value: number): string {
  if (!Number.isFinite(value) || Number.isInteger(value)) return String(value);
  const { s, n, d } = exactly(value);
  const isTyped =
    Number(value.toPrecision(MOST_DIGITS_TYPED)) === value && String(value).length <= `${s * n}/${d}`.length;
  return isTyped || LONGEST_DECIMAL % Number(d) === 0 || d > LARGEST_DENOMINATOR
    ? String(value)
    : `${s * n}/${d}`;
}
