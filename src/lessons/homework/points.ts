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

/** Each part that a problem has is worth the same. */
type Part = 'values' | 'bounds' | 'cuts';

/** The fields and cut-offs that the right answer has, from this node down. */
const itemsFrom = (top: SearchNode, { ask }: Question): Part[] =>
  descendants(top)
    .filter(({ skip, isLeaf }) => !skip && !isLeaf)
    .flatMap(({ kind }) => [
      ...fieldsFor(ask).map(partOf),
      ...(kind === Kind.Cut ? (['cuts'] as const) : []),
    ]);

const partOf = (field: Field): Part => (field === 'value' ? 'values' : 'bounds');

class Follower {
  private readonly question: Question;
  private readonly answer: Answer;
  private readonly slips: Part[] = [];
  /** Entries that are wrong, but follow from a slip. */
  private readonly sequels: Part[] = [];
  private rightNumbers = 0;
  /** A wrong bound is copied to the nodes above and beside, and is still one slip. */
  private readonly wrongBounds = new Set<string>();

  constructor(question: Question, answer: Answer) {
    this.question = question;
    this.answer = answer;
  }

  /** What costs points. Following on excuses one more entry than there are right numbers, or nonsense would pay. */
  lost(): Part[] {
    return [...this.slips, ...this.sequels.slice(this.rightNumbers + 1)];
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
    let isJudged = false;
    for (const child of node.children) {
      const window = windows.at(-1)!;
      const isPruned = ask !== 'values' && (child.skip ? isCovered : isMarked)(this.answer, child);
      const shouldBe = ask !== 'values' && values.length > 0 && closes(node, window.alpha, window.beta);
      if (!node.skip && isPruned !== Boolean(child.skip)) {
        const follows = isPruned === shouldBe && textAt(this.answer, node, 'value').trim() !== '';
        if (!isJudged) (follows ? this.sequels : this.slips).push('cuts');
        isJudged = true;
        // Or pruning everything would pay.
        if (isPruned && (follows || window.alpha !== window.beta))
          (follows ? this.sequels : this.slips).push(...itemsFrom(child, this.question));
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
    const taken = entry?.value ?? following[0];
    if (node.skip) return taken;
    if (
      entry &&
      (field === 'value' ? isRightValue(node, entry) : isRightEnd(this.question, node, field, entry))
    ) {
      if (Number.isFinite(taken)) this.rightNumbers++;
      return taken;
    }
    const bound = `${field} ${taken}`;
    const follows =
      entry !== undefined &&
      (this.wrongBounds.has(bound) ||
        following.some((value) => standsFor(taken, value, node.tree.game.hasChance === true)));
    (follows ? this.sequels : this.slips).push(partOf(field));
    if (entry && field !== 'value' && Number.isFinite(taken)) this.wrongBounds.add(bound);
    return taken;
  }
}

const countOf = (part: Part, items: readonly Part[]): number => items.filter((item) => item === part).length;

/** From 0 to `FULL_POINTS`, in tenths. Only an answer without a mistake gets them all. */
export function pointsFor(question: Question, answer: Answer): number {
  const mistake = firstMistake(question, answer);
  if (!mistake) return FULL_POINTS;
  if (mistake.at === 'range') return mistake.kind === 'range' && mistake.isOnlyAtEnd ? FULL_POINTS / 2 : 0;
  const follower = new Follower(question, answer);
  follower.follow(question.root, question.root.window);
  const items = itemsFrom(question.root, question);
  // Where nothing is to be pruned, a wrong cut-off costs as a value does.
  const lost = follower.lost().map((part) => (items.includes(part) ? part : 'values'));
  if (lost.length === 0) lost.push('values');
  const shares = [...new Set(items)].map((part) =>
    Math.max(0, 1 - countOf(part, lost) / countOf(part, items)),
  );
  const mean = shares.reduce((sum, share) => sum + share) / shares.length;
  return Math.floor(10 * FULL_POINTS * mean + 1e-9) / 10;
}
