// Says why a mistake is one, in the tree's own names and numbers.
import { showPlies, showValue } from '../../base/numbers.ts';
import { causeOfCut } from '../../figure/replay/landmarks.ts';
import { FINISHED, type SearchNode } from '../../figure/replay/searchTree.ts';
import { Kind } from '../../search/trace.ts';
import {
  meantBy,
  modelEntry,
  readEntry,
  showEntry,
  textAt,
  type Answer,
  type Entry,
  type Field,
} from './answer.ts';
import { inheritedEnd, ownEnd, type End } from './cuts.ts';
import type { Mistake } from './grade.ts';
import { misconceptionBehind, type Misconception } from './misconception.ts';
import type { Question } from './question.ts';
import { cutRule, FIELD_NAMES, listed, nameIn, showWindow } from './words.ts';

export interface Feedback {
  readonly headline: string;
  readonly why: string;
  /** The misconception that would explain it: its name, and what is true instead. */
  readonly lesson?: { readonly name: string; readonly text: string };
}

const valuesOf = (nodes: readonly SearchNode[]): string => listed(nodes.map(({ value }) => showValue(value)));

/** Where one end of the window with which a node is entered came from. */
function originOf(question: Question, node: SearchNode, end: End): string {
  const setter = node.lineage.findLast(({ window }) => window[end] !== node.window[end]);
  const bound = `${FIELD_NAMES[end]} = ${showValue(node.window[end])}`;
  if (!setter) return `${bound}, the value that the search started with`;
  const source = setter.bestChildAt(node.enteredAt)!;
  const from = source.isLeaf && !source.name ? 'a leaf' : nameIn(question, source);
  return `${bound}, which ${setter.turn} got at ${nameIn(question, setter)} from ${from}`;
}

function whyValue(question: Question, node: SearchNode, written: Entry): string {
  const name = nameIn(question, node);
  const right = modelEntry(node);
  if (written.value === right.value) {
    const truth = { '=': 'returns', '≤': 'is worth at most', '≥': 'is worth at least' }[right.relation];
    return `The number is right, but not the sign ${written.relation}. ${name} ${truth} ${showValue(right.value)}, so write ${showEntry(right)}.`;
  }
  const best = node.bestChildAt(FINISHED)!.value;
  const seen = `${node.kind === Kind.Cut ? 'Before its cut-off it' : 'It'} sees ${node.entered.length === 1 ? 'only ' : ''}${valuesOf(node.entered)}`;
  const choice =
    node.entered.length === 1 ? '' : ` and takes the ${node.turn === 'MAX' ? 'highest' : 'lowest'}`;
  const clamped = best === node.value ? '' : ` (${showValue(best)}, clamped to its window)`;
  return `${name} is a ${node.turn} node. ${seen}${choice}, so it returns ${showValue(node.value)}${clamped}, not ${showValue(written.value)}.`;
}

function whyWindow(question: Question, node: SearchNode, end: End, written: Entry): string {
  const [name, letter] = [nameIn(question, node), FIELD_NAMES[end]];
  if (written.relation !== '=') return `${letter} is a plain number. Leave out the sign ${written.relation}.`;
  const right = node.windowAt(FINISHED)[end];
  const start = `${name} starts with ${originOf(question, node, end)}.`;
  const ending = `${showValue(right)}, not ${showValue(written.value)}.`;
  if (end === inheritedEnd(node))
    return `${start} A ${node.turn} node never changes ${letter}, so it stays ${ending}`;
  const seen = `It sees ${valuesOf(node.entered)}`;
  return right === node.window[end]
    ? `${start} ${seen}, nothing ${node.turn === 'MAX' ? 'higher' : 'lower'}, so ${letter} stays ${ending}`
    : `${start} ${seen}, which ${node.turn === 'MAX' ? 'raises' : 'lowers'} ${letter} to ${ending}`;
}

function whyCut(question: Question, pruned: SearchNode): string {
  const cut = pruned.parent!;
  const { alpha, beta } = cut.windowAt(FINISHED);
  const best = showValue(cut.bestChildAt(FINISHED)!.value);
  return (
    `${nameIn(question, cut)} starts with ${originOf(question, cut, inheritedEnd(cut))}. ` +
    `Once it sees ${best}, ${cut.turn === 'MAX' ? `MAX can get ${best} or more` : `MIN can hold it to ${best} or less`}. ` +
    `Now α = ${showValue(alpha)} ${alpha === beta ? '≥' : '>'} β = ${showValue(beta)}, so ${nameIn(question, pruned)} cannot matter and is pruned.`
  );
}

function whyNoCut(question: Question, node: SearchNode): string {
  const parent = node.parent!;
  const [name, above] = [nameIn(question, node), nameIn(question, parent)];
  if (node.place === 0) {
    return `${above} is visited, and a node that is visited always tries its first child. So ${name} is visited too.`;
  }
  const { alpha, beta } = node.window;
  const reason = alpha === beta ? 'A tie does not cut here' : 'α is still below β';
  return `After seeing ${valuesOf(parent.entered.slice(0, node.place))}, ${above} has ${showWindow(alpha, beta)}. ${reason}, so the search goes on to ${name}.`;
}

function lessonFor(misconception: Misconception, { node, at }: Mistake): Feedback['lesson'] {
  const subject = at === 'edge' ? node.parent! : node;
  const letter = FIELD_NAMES[at === 'edge' || at === 'value' ? inheritedEnd(subject) : at];
  switch (misconception) {
    case 'swapped':
      return {
        name: 'MAX and MIN swapped',
        text:
          at === 'value'
            ? '▲ MAX takes the highest value, and ▼ MIN the lowest.'
            : `Only ▲ MAX raises α, and only ▼ MIN lowers β. This node moves ${FIELD_NAMES[ownEnd(node)]}.`,
      };
    case 'not-handed-on':
      return {
        name: `${letter} not handed on to a later child`,
        text: 'Each child starts with α and β as they stand at that moment, with all that its elder siblings found.',
      };
    case 'deep-cut':
      return {
        name: 'A deep cut-off missed',
        text: `This ${letter} was set ${showPlies(subject.ply - causeOfCut(subject)!.ancestor.ply)} up. A bound holds all the way down, not only for the next ply.`,
      };
    case 'ties':
      return {
        name: 'The other rule for ties',
        text: `Courses differ when α = β. The rule here: ${cutRule(node.tree.settings.cutoff)}`,
      };
    case 'pruned-leaf':
      return {
        name: 'A pruned leaf’s value used',
        text: 'The search never reads a pruned leaf, so it counts towards no value above it.',
      };
  }
}

function describe(mistake: Mistake, question: Question, answer: Answer): Feedback {
  const { node } = mistake;
  const name = nameIn(question, node);
  const field = (at: Field): string =>
    at === 'value' ? `the value of ${name}` : `${FIELD_NAMES[at]} at ${name}`;
  if (mistake.at === 'edge') {
    const isMissed = mistake.kind === 'missed-cut';
    const child = isMissed ? node : meantBy(answer, node);
    return {
      headline: `First mistake: ${isMissed ? 'a missed' : 'an extra'} cut-off at ${nameIn(question, child.parent!)}`,
      why: isMissed ? whyCut(question, child) : whyNoCut(question, child),
    };
  }
  const { kind, at } = mistake;
  const text = textAt(answer, node, at).trim();
  const headline = `First mistake: ${field(at)}`;
  switch (kind) {
    case 'blank':
      return { headline: 'Not finished yet', why: `Next in search order, fill in ${field(at)}.` };
    case 'unreadable':
      return {
        headline: `Cannot read ${field(at)}`,
        why: `“${text}” is not a number. Write one such as 3, -3 or inf${at === 'value' && question.ask !== 'values' ? ', or a bound such as <=2' : ''}.`,
      };
    case 'never-visited':
      return {
        headline,
        why: `${name} is pruned with all below it, so it returns nothing. Leave it empty, or mark the edge above it.`,
      };
    default: {
      const written = readEntry(text)!;
      return {
        headline,
        why: at === 'value' ? whyValue(question, node, written) : whyWindow(question, node, at, written),
      };
    }
  }
}

export function feedbackOn(mistake: Mistake, question: Question, answer: Answer): Feedback {
  const misconception = misconceptionBehind(mistake, question, answer);
  return {
    ...describe(mistake, question, answer),
    lesson: misconception && lessonFor(misconception, mistake),
  };
}
