// Walks the recorded search in its own order, and stops where the answer first departs from it.
import { labelAt } from '../../figure/replay/label.ts';
import { FINISHED, type SearchNode } from '../../figure/replay/searchTree.ts';
import {
  fieldsFor,
  isCovered,
  isMarked,
  isStruck,
  readEntry,
  textAt,
  type Answer,
  type Entry,
  type Field,
} from './answer.ts';
import { closes, inheritedEnd, ownEnd, type End } from './cuts.ts';
import { descendants } from './names.ts';
import type { Question } from './question.ts';

/** A fault in one of a node's fields, or on the edge that leads to it. */
export type Mistake = { readonly node: SearchNode; readonly step: number } & (
  | { readonly kind: 'blank' | 'unreadable' | 'value' | 'window' | 'never-visited'; readonly at: Field }
  | { readonly kind: 'missed-cut' | 'extra-cut'; readonly at: 'edge' }
);

function isRightValue(node: SearchNode, { relation, value }: Entry): boolean {
  const label = labelAt(node, FINISHED);
  // Under hard bounds the step-through may show what the leaves prove, which is not what is returned.
  if (label?.relation === relation && label.value === value) return true;
  if (value !== node.value) return false;
  if (relation === '=') return true;
  // A value at or outside the window is only a bound to the search, even where every leaf was read.
  if (label?.relation !== '=') return false;
  return relation === '≤'
    ? value <= node.window.alpha && label.value <= value
    : value >= node.window.beta && label.value >= value;
}

function isRightEnd(node: SearchNode, end: End, { relation, value }: Entry): boolean {
  const window = node.windowAt(FINISHED);
  // Many books test for the cut-off before they update α or β, and so leave it as the last child found it.
  const notUpdated = closes(node, window.alpha, window.beta) && value === node.entered.at(-1)!.window[end];
  return relation === '=' && (value === window[end] || notUpdated);
}

function* mistakesFrom(node: SearchNode, question: Question, answer: Answer): Generator<Mistake> {
  const fields = node.isLeaf ? [] : fieldsFor(question.ask);
  const isBlank = (field: Field, at = node): boolean => textAt(answer, at, field).trim() === '';

  function* check(at: Field, step: number): Generator<Mistake> {
    if (!fields.includes(at) || isBlank(at)) return;
    const entry = readEntry(textAt(answer, node, at));
    if (!entry) yield { kind: 'unreadable', node, at, step };
    else if (at === 'value' ? !isRightValue(node, entry) : !isRightEnd(node, at, entry))
      yield { kind: at === 'value' ? 'value' : 'window', node, at, step };
  }

  if (isMarked(answer, node)) yield { kind: 'extra-cut', node, at: 'edge', step: node.enteredAt };
  yield* check(inheritedEnd(node), node.enteredAt);
  for (const child of node.entered) yield* mistakesFrom(child, question, answer);

  const step = node.settledAt;
  // A node without a value is not finished, and naming its cut-off would give that away.
  if (fields.length > 0 && isBlank('value')) yield { kind: 'blank', node, at: 'value', step };
  const pruned = node.children.filter(({ skip }) => skip);
  for (const child of pruned) {
    if (!isCovered(answer, child)) yield { kind: 'missed-cut', node: child, at: 'edge', step };
  }
  yield* check('value', step);
  yield* check(ownEnd(node), step);
  for (const at of fields) if (isBlank(at)) yield { kind: 'blank', node, at, step };

  // What lies under a marked edge is out of sight, and does not count.
  const inSight = pruned.flatMap(descendants).filter((below) => !isStruck(answer, below));
  for (const below of inSight) {
    if (!isBlank('value', below)) yield { kind: 'never-visited', node: below, at: 'value', step };
  }
}

/** The first mistake in search order, or nothing if the answer is right. */
export function firstMistake(question: Question, answer: Answer): Mistake | undefined {
  const [first] = mistakesFrom(question.root, question, answer);
  return first;
}
