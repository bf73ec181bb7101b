import { showResult } from '../../base/numbers.ts';
import type { Side } from '../../search/game.ts';
import { isProvenWin } from '../../search/rounds.ts';
import { isHit, Kind, kindOf, turnAt, type Trace } from '../../search/trace.ts';
import type { SearchNode } from './searchTree.ts';
import { asShown } from './values.ts';

/** A true statement about a node's minimax value. */
export interface Label {
  readonly relation: '=' | '≥' | '≤';
  readonly value: number;
  /** It speaks of the value at the depth limit, not of how the game ends. */
  readonly estimated: boolean;
  /** The value as shown, where that is another number. */
  readonly shown?: number;
}

function labelOf(node: SearchNode, relation: Label['relation'], value: number, estimated: boolean): Label {
  const shown = asShown(node, value);
  return { relation, value, estimated, ...(shown !== value && { shown }) };
}

/** The lowest and the highest that a value can be, given the leaves read. */
type Range = readonly [low: number, high: number];

/** The range of a node whose children so far make `range`, once it has one more child. */
const including = (range: Range, child: Range, turn: Side): Range =>
  turn === 'MAX'
    ? [Math.max(range[0], child[0]), Math.max(range[1], child[1])]
    : [Math.min(range[0], child[0]), Math.min(range[1], child[1])];

const noChildren = (turn: Side): Range => (turn === 'MAX' ? [-Infinity, -Infinity] : [Infinity, Infinity]);

function rangeInTrace(trace: Trace, node: number, unknown: Range): Range {
  const kind = kindOf(trace, node);
  const value = trace.value[node];
  if (kind !== Kind.Searched && kind !== Kind.Cut) {
    return [kind === Kind.HitUpper ? unknown[0] : value, kind === Kind.HitLower ? unknown[1] : value];
  }
  const turn = turnAt(trace, node);
  let range = kind === Kind.Cut ? unknown : noChildren(turn);
  for (let child = node + 1; child < trace.end[node]; child = trace.end[child]) {
    range = including(range, rangeInTrace(trace, child, unknown), turn);
  }
  return range;
}

const finishedRanges = new WeakMap<SearchNode, Range>();

function finishedRange(node: SearchNode, unknown: Range): Range {
  const { value, window } = node;
  if (window.alpha < value && value < window.beta) return [value, value];
  const range = finishedRanges.get(node) ?? rangeInTrace(node.tree.trace, node.index!, unknown);
  finishedRanges.set(node, range);
  return range;
}

/** Whether an estimate has gone into the node by this step. A hit in the table may bring one from earlier in the round. */
function hasReadEstimate(node: SearchNode, step: number): boolean {
  const { trace, round } = node.tree;
  const last = node.stateAt(step) === 'done' || node.answersAtOnce ? node : node.doneBy(step).at(-1);
  const hasKind = (from: number, wanted: (kind: Kind) => boolean): boolean => {
    for (let i = from; last && i < trace.end[last.index!]; i++) if (wanted(kindOf(trace, i))) return true;
    return false;
  };
  const isEstimate = (kind: Kind): boolean => kind === Kind.Estimate;
  return hasKind(node.index!, isEstimate) || (hasKind(node.index!, isHit) && hasKind(round.root, isEstimate));
}

/** What the leaves read by this step prove about the node, or `null` if nothing yet. */
export function labelAt(node: SearchNode, step: number): Label | null {
  const state = node.stateAt(step);
  if (state !== 'open' && state !== 'done') return null;

  const { window: start, tree } = node.tree.root;
  const unknown: Range = [start.alpha, start.beta];
  const finished = state === 'done' || node.answersAtOnce;
  const [low, high] = finished
    ? finishedRange(node, unknown)
    : node
        .doneBy(step)
        .reduce((range, child) => including(range, finishedRange(child, unknown), node.turn), unknown);

  const label = (relation: Label['relation'], value: number): Label =>
    labelOf(
      node,
      relation,
      value,
      node.reachesLimit && !isProvenWin(tree.game, value) && hasReadEstimate(node, step),
    );
  if (low === high) return label('=', low);
  // The bound to show is the one returned, which clamping may have made weaker than the one proved.
  if (finished && low >= node.value) return label('≥', node.value);
  if (finished && high <= node.value) return label('≤', node.value);
  if (low > unknown[0]) return label('≥', low);
  return high < unknown[1] ? label('≤', high) : null;
}

/** Nobody could work out a blank figure without the estimates at its depth limit. */
export function givenEstimate(node: SearchNode): Label | null {
  const { isLeaf, isOver, trueValue: value } = node;
  return isLeaf && !isOver && value !== null ? labelOf(node, '=', value, true) : null;
}

/** A typed leaf's value is part of the question, so it shows before it is read, unless the user asks otherwise. */
export const givenValue = (node: SearchNode, hideUnread: boolean): number | null =>
  node.board || hideUnread ? null : node.payoff;

export const showLabel = ({ relation, value, estimated, shown = value }: Label): string =>
  `${relation === '=' ? '' : `${relation} `}${showResult({ value: shown, exact: !estimated })}`;
