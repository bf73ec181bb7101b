import { counted, showPlies, showValue } from '../../base/numbers.ts';
import { isHit, Kind } from '../../search/trace.ts';
import type { SearchWindow } from '../../search/window.ts';
import { givenValue, labelAt, showLabel } from '../replay/label.ts';
import { causeOfCut, type Cause } from '../replay/landmarks.ts';
import { facesDecision, type Moment } from '../replay/replay.ts';
import { FINISHED, type SearchNode } from '../replay/searchTree.ts';
import { isInPoints, showValueIn, WIN_POINTS } from '../replay/values.ts';
import { cutName } from './cuts.ts';
import { moveByPlace, nodeName } from './names.ts';

export interface Explanation {
  readonly text: string;
  readonly cause?: Cause;
  /** What the class is asked. The text then leaves the answer out. */
  readonly question?: string;
}

const isMinimax = (node: SearchNode): boolean => node.tree.settings.algorithm === 'minimax';

/** α has met β, but the convention lets the search go on. */
const isStandingTie = (node: SearchNode, { alpha, beta }: SearchWindow): boolean =>
  !isMinimax(node) && alpha === beta && node.tree.settings.cutoff === 'strict';

const showWindow = (node: SearchNode, { alpha, beta }: SearchWindow): string =>
  `α = ${showValueIn(node, alpha)} and β = ${showValueIn(node, beta)}`;

function kindOfCut(node: SearchNode): string {
  const isStrict = node.tree.settings.cutoff === 'strict';
  return node.turn === 'MIN'
    ? `This is an ${cutName(node)}: MIN’s value ${isStrict ? '<' : '≤'} α.`
    : `This is a ${cutName(node)}: MAX’s value ${isStrict ? '>' : '≥'} β.`;
}

function explainCut(node: SearchNode): Explanation {
  const v = node.bestChildAt(FINISHED)!.value;
  const bound = node.turn === 'MAX' ? node.window.beta : node.window.alpha;
  const cause = causeOfCut(node);
  const pruned = node.children.filter((child) => child.skip === 'pruned');
  const saved =
    node.size === null
      ? ''
      : ` (${counted(
          pruned.reduce((sum, child) => sum + child.size!, 0),
          'node',
        )})`;
  const others = pruned.length === 1 ? 'the other move' : `the other ${counted(pruned.length, 'move')}`;

  const found =
    node.turn === 'MAX'
      ? `MAX can get ${showValueIn(node, v)} or more here.`
      : `MIN can hold this to ${showValueIn(node, v)} or less.`;
  let already = `No value is ${node.turn === 'MAX' ? 'higher' : 'lower'} than ${showValueIn(node, bound)}`;
  if (cause) {
    const { ancestor, child } = cause;
    const source = child.name ?? moveByPlace(child);
    const distance = ancestor === node.parent ? '' : `, ${showPlies(node.ply - ancestor.ply)} up`;
    const tie = v === bound ? ' and gains nothing from a tie' : '';
    already = `${ancestor.turn} already has ${showValueIn(node, bound)} from ${source}${distance}${distance && tie ? ',' : ''}${tie}`;
  }
  const clamped =
    node.value === v ? '' : ` It returns ${showValueIn(node, node.value)}, clamped to the window.`;
  return {
    text: `${found} ${already}, so ${others}${saved} cannot matter.${clamped} ${kindOfCut(node)}`,
    cause,
  };
}

/** How a finished node came by its value, without a full stop. */
function outcomeOf(node: SearchNode): string {
  const value = showValueIn(node, node.value);
  const side = node.turn;
  switch (node.kind) {
    case Kind.Leaf:
      return node.board
        ? `${['O has won', 'The board is full and nobody has won', 'X has won'][Math.sign(node.value) + 1]}, so this leaf’s value is ${value}`
        : `This leaf’s value is ${value}`;
    case Kind.Estimate:
      return `The search looks no deeper, and estimates this position at ${value}${isInPoints(node) ? `, where a win is ${WIN_POINTS}` : ''}`;
    case Kind.HitExact:
      return `This position was searched before: the table says that its value is ${value}`;
    case Kind.HitLower:
      return `This position was searched before: the table says ${value} or more, which is too much for MIN to allow`;
    case Kind.HitUpper:
      return `This position was searched before: the table says ${value} or less, which is too little for MAX`;
    default: {
      const v = node.bestChildAt(FINISHED)!.value;
      const { length } = node.entered;
      const tried =
        length === 1 ? 'its only move' : length === 2 ? 'both moves' : `all ${counted(length, 'move')}`;
      const mirrors = length < node.children.length ? ' (mirror images aside)' : '';
      const returns =
        v === node.value
          ? `the ${node.turn === 'MAX' ? 'largest' : 'smallest'} value, ${value}`
          : `${showValueIn(node, v)} clamped to the window, ${value}`;
      return `${side} has tried ${tried}${mirrors} and returns ${returns}`;
    }
  }
}

/** What a node's value does to its parent, as the end of a sentence. */
function effectOn(parent: SearchNode, node: SearchNode): string {
  const side = parent.turn;
  const before = parent.bestChildAt(node.enteredAt);
  if (parent.bestChildAt(node.settledAt) !== node)
    return `which is no better for ${side} than its ${showValueIn(node, before!.value)}`;
  const window = parent.windowAt(node.settledAt);
  const value = showValueIn(node, node.value);
  if (window.alpha !== node.window.alpha) return `so MAX raises α to ${value}`;
  if (window.beta !== node.window.beta) return `so MIN lowers β to ${value}`;
  return `which is ${side}’s best so far`;
}

const TIE_GOES_ON = 'α equals β, but a tie does not cut.';

function explainEntry(node: SearchNode): string {
  const { parent, tree } = node;
  const side = node.turn;
  const window = isMinimax(node) ? '' : `, with ${showWindow(node, node.window)}`;
  if (!parent) {
    const start = tree.round.isOneOfSeveral
      ? `A round of ${showPlies(tree.round.depth)} starts`
      : 'The search starts';
    return node.isLeaf ? `${outcomeOf(node)}.` : `${start} at the root, where ${side} is to move${window}.`;
  }
  const tie = node.place > 0 && isStandingTie(node, node.window) ? `${TIE_GOES_ON} ` : '';
  const tries = `${tie}${parent.turn} tries ${nodeName(node)}`;
  return node.answersAtOnce
    ? `${tries}. ${outcomeOf(node)}.`
    : `${tries}, where ${side} is to move${window}.`;
}

function explainReturn(moment: Moment, parent: SearchNode, isAsking: boolean): Explanation {
  const { node, step } = moment;
  const outcome = node.answersAtOnce
    ? `The ${node.isLeaf ? 'leaf' : 'table'} returns ${showValueIn(node, node.value)}`
    : outcomeOf(node);
  const text = `${outcome}, ${effectOn(parent, node)}.`;
  if (!facesDecision(moment)) return { text };

  const window = parent.windowAt(step);
  if (!isAsking) return { text: isStandingTie(parent, window) ? `${text} ${TIE_GOES_ON}` : text };
  const left = parent.children.slice(node.place + 1).filter((sibling) => sibling.skip !== 'mirror');
  return {
    text,
    question: `${parent.turn} has ${showWindow(node, window)}, with ${counted(left.length, 'move')} left. Cut, or go on?`,
  };
}

/** The sentence for one step. If the lecturer `isAsking` the class, a decision to cut is put as a question. */
export function explainStep(moment: Moment, isAsking = false): Explanation {
  const { node, entering } = moment;
  if (entering) return { text: explainEntry(node) };
  if (node.kind === Kind.Cut) return explainCut(node);
  return node.parent ? explainReturn(moment, node.parent, isAsking) : { text: `${outcomeOf(node)}.` };
}

/** The sentence for a node that the user has picked, as things stand at this step. */
export function explainNode(node: SearchNode, step: number): Explanation {
  const side = node.turn;
  switch (node.stateAt(step)) {
    case 'pending':
      return { text: 'The search has not come this far yet.' };
    case 'open':
      return {
        text: node.answersAtOnce
          ? `${outcomeOf(node)}.`
          : `${side} is still trying its moves here. ${isMinimax(node) ? '' : `It came in with ${showWindow(node, node.window)}.`}`.trim(),
      };
    case 'mirror':
      return {
        text: node.parent?.skip
          ? 'Never searched: it lies below a move that mirrors one that was.'
          : 'Never searched: this is a mirror image or rotation of a position that was, so it has the same value.',
      };
    case 'table':
      return { text: 'Not searched here: the table already knew enough about the position above.' };
    case 'pruned': {
      const { text, cause } = explainCut(node.lineage.findLast((ancestor) => ancestor.kind === Kind.Cut)!);
      return { text: `Pruned, by the cut-off above it: ${text}`, cause };
    }
    case 'done': {
      if (node.kind === Kind.Cut) return explainCut(node);
      const label = labelAt(node, step);
      const isBound = label && label.relation !== '=' && !isHit(node.kind!);
      return {
        text: `${outcomeOf(node)}.${isBound ? ` Parts below it were skipped, so all we know is ${showLabel(label)}.` : ''}`,
      };
    }
  }
}

/** A node in a few words, for a screen reader or a tooltip. */
export function describeNode(node: SearchNode, step: number, hideUnread = false): string {
  const state = node.stateAt(step);
  const label = labelAt(node, step);
  const given = givenValue(node, hideUnread);
  const { alpha, beta } = node.windowAt(step);
  const entered = state === 'open' || state === 'done';
  const words = {
    pending: 'not reached yet',
    open: 'being searched',
    done: '',
    pruned: 'pruned',
    table: 'known from the table',
    mirror: 'mirror image',
  };
  return [
    nodeName(node),
    node.isLeaf ? 'leaf' : `${node.turn} to move`,
    label ? `value ${showLabel(label)}` : given !== null && `unread value ${showValue(given)}`,
    entered &&
      !node.answersAtOnce &&
      !isMinimax(node) &&
      `α ${showValueIn(node, alpha)}, β ${showValueIn(node, beta)}`,
    words[state],
    state === 'done' && node.kind === Kind.Cut && 'cut-off',
    !node.isLeaf && node.size !== null && `${counted(node.size, 'node')} in all`,
  ]
    .filter(Boolean)
    .join(', ');
}
