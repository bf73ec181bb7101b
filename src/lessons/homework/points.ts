// Points for an answer. A slip costs once: the search is followed on with the student's own numbers.
import { weightedSum } from '../../base/exact.ts';
import { clamp } from '../../base/numbers.ts';
import type { SearchNode } from '../../figure/replay/searchTree.ts';
import { Kind } from '../../search/trace.ts';
import type { SearchWindow } from '../../search/window.ts';
import { fieldsFor, isCovered, isMarked, textAt, type Answer, type Field } from '../practice/answer.ts';
import { closes, inheritedEnd, ownEnd, type End } from '../practice/cuts.ts';
import { readEntry, standsFor } from '../practice/entry.ts';
import { firstMistake, isRightEnd, isRightValue } from '../practice/grade.ts';
import { descendants } from '../practice/names.ts';
import type { Question } from '../practice/question.ts';

export const FULL_POINTS = 10;

/** The fields and cut-offs that the right answer has, from this node down. */
const itemsFrom = (top: SearchNode, { ask }: Question): number =>
  descendants(top)
    .filter(({ skip, isLeaf }) => !skip && !isLeaf)
    .reduce((sum, { kind }) => sum + fieldsFor(ask).length + Number(kind === Kind.Cut), 0);

class Follower {
  slips = 0;
  private readonly question: Question;
  private readonly answer: Answer;
  /** A wrong bound is copied to the nodes above and beside, and is still one slip. */
  private readonly chargedBounds = new Set<string>();

  constructor(question: Question, answer: Answer) {
    this.question = question;
    this.answer = answer;
  }

  /** The value that the student's search returns from a node. */
  follow(node: SearchNode, given: SearchWindow): number {
    if (node.isLeaf) return node.payoff!;
    const { ask, moment, settings } = this.question;
    const early: End[] =
      ask !== 'windows' ? [] : moment === 'entering' ? ['alpha', 'beta'] : [inheritedEnd(node)];
    const entry = { ...given };
    for (const end of early) entry[end] = this.take(node, end, [given[end]]);

    const [values, windows]: [number[], SearchWindow[]] = [[], [entry]];
    const [own, best] = [ownEnd(node), node.turn === 'MAX' ? Math.max : Math.min];
    let hasSlipped = false;
    for (const child of node.children) {
      const window = windows.at(-1)!;
      const isPruned = ask !== 'values' && (child.skip ? isCovered : isMarked)(this.answer, child);
      const shouldBe = ask !== 'values' && values.length > 0 && closes(node, window.alpha, window.beta);
      if (!node.skip && isPruned !== shouldBe && isPruned !== Boolean(child.skip)) {
        if (!hasSlipped) this.slips++;
        hasSlipped = true;
        // Or pruning everything would pay.
        if (isPruned && window.alpha !== window.beta) this.slips += itemsFrom(child, this.question);
      }
      if (isPruned) continue;
      values.push(this.follow(child, window));
      windows.push({ ...window, [own]: best(window[own], values.at(-1)!) });
    }

    const [last, before = last] = windows.toReversed();
    const ends = closes(node, last.alpha, last.beta) ? [last[own], before[own]] : [last[own]];
    const end = ask === 'windows' && moment === 'leaving' ? this.take(node, own, ends) : ends[0];
    const found =
      node.turn === 'CHANCE'
        ? weightedSum(values.map((value, i) => [node.children[i].chance!, value]))
        : best(...values);
    const clamps = settings.bounds === 'hard' && entry.alpha <= entry.beta;
    const value = clamps ? clamp(found, entry.alpha, entry.beta) : found;
    // A child that was misread shows in the node's own bound and in its value alike.
    return this.take(node, 'value', ends.includes(end) ? [value] : [value, end]);
  }

  /** What is written in a field, to go on with. It is a slip unless it is right, or follows from the work so far. */
  private take(node: SearchNode, field: Field, following: readonly number[]): number {
    const entry = readEntry(textAt(this.answer, node, field));
    const isFine =
      entry !== undefined &&
      ((!node.skip &&
        (field === 'value' ? isRightValue(node, entry) : isRightEnd(this.question, node, field, entry))) ||
        following.some((value) => standsFor(entry.value, value, node.tree.game.hasChance === true)));
    const bound = field !== 'value' && Number.isFinite(entry?.value) ? `${field} ${entry!.value}` : null;
    if (!isFine && !node.skip && !(bound && this.chargedBounds.has(bound))) this.slips++;
    if (!isFine && bound) this.chargedBounds.add(bound);
    return entry?.value ?? following[0];
  }
}

/** From 0 to `FULL_POINTS`, in tenths. Only an answer without a mistake gets them all. */
export function pointsFor(question: Question, answer: Answer): number {
  const mistake = firstMistake(question, answer);
  if (!mistake) return FULL_POINTS;
  if (mistake.at === 'range') return mistake.kind === 'range' && mistake.isOnlyAtEnd ? FULL_POINTS / 2 : 0;
  if (!Object.values(answer.written).some((text) => text?.trim()) && answer.marked.length === 0) return 0;
  const follower = new Follower(question, answer);
  follower.follow(question.root, question.root.window);
  const share = 1 - Math.max(1, follower.slips) / itemsFrom(question.root, question);
  return Math.max(0, Math.floor(10 * FULL_POINTS * share + 1e-9) / 10);
}
