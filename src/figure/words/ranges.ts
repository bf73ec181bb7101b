import { showValue } from '../../base/numbers.ts';

export interface Interval {
  readonly from: number;
  readonly to: number;
  readonly includesFrom: boolean;
  readonly includesTo: boolean;
}

export const holds = ({ from, to, includesFrom, includesTo }: Interval, x: number): boolean =>
  (from < x || (includesFrom && from === x)) && (x < to || (includesTo && x === to));

/** "3 < x ≤ 9" */
export function showInterval({ from, to, includesFrom, includesTo }: Interval): string {
  if (from === to) return `x = ${showValue(from)}`;
  const upper = `x ${includesTo ? '≤' : '<'} ${showValue(to)}`;
  if (from === -Infinity) return to === Infinity ? 'any x' : upper;
  return to === Infinity
    ? `x ${includesFrom ? '≥' : '>'} ${showValue(from)}`
    : `${showValue(from)} ${includesFrom ? '≤' : '<'} ${upper}`;
}
