// A seed gives the same sheets in every release, so every number and every choice here is fixed for good.
import { InputError } from '../../base/errors.ts';
import { counted, showCount } from '../../base/numbers.ts';
import { seededRandom } from '../../base/random.ts';
import type { NestedList } from '../../games/tree.ts';
import type { Side } from '../../search/game.ts';
import { Dealer, type Outcome } from './dealer.ts';
import { leavesIn, plansFor, type ExamPlan, type ExamRequest } from './request.ts';

export interface Variant {
  readonly tree: NestedList;
  readonly root: Side;
  readonly value: number;
  /** The leaves read, numbered from 0, left to right. */
  readonly evaluated: readonly number[];
}

export interface Exam {
  readonly plan: ExamPlan;
  readonly variants: readonly Variant[];
}

/** Work that pauses often, so that a page can stay alive. It yields how many variants are ready. */
export type Work<T> = Generator<number, T>;

// Effort is counted in leaves dealt and never in time, so that a slow machine gives the same answer.
const SAMPLE_EFFORT = 1_500_000;
const PATIENCE = 4_000_000;
const MOST_DEALS = 60_000;
const DEALS_BETWEEN_PAUSES = 100;

const dealsFor = (effort: number, plan: ExamPlan): number =>
  Math.min(MOST_DEALS, Math.ceil(effort / leavesIn(plan)));

const hardnessOf = ({ evaluated, cutoffs }: Outcome): number => evaluated.length * 1000 + cutoffs;

/** The leaves read say exactly where the cut-offs are. */
const placesOf = ({ evaluated }: Outcome): string => String.fromCharCode(...evaluated);

/**
 * The hardness at which a sample has its cut-offs in the most different places. It depends on neither seed
 * nor count, so a resit is as hard as the exam, and asking for more variants leaves the first ones alone.
 */
function* roomiestHardness(dealer: Dealer, plan: ExamPlan): Work<number> {
  const random = seededRandom(plan.branching, plan.depth);
  const places = new Map<number, Set<string>>();
  let roomiest = { hardness: 0, size: 0 };
  for (let deal = dealsFor(SAMPLE_EFFORT, plan); deal > 0; deal--) {
    if (deal % DEALS_BETWEEN_PAUSES === 0) yield 0;
    const outcome = dealer.deal(random);
    if (!dealer.isFair(outcome)) continue;
    const hardness = hardnessOf(outcome);
    const seen = (places.get(hardness) ?? new Set()).add(placesOf(outcome));
    places.set(hardness, seen);
    if (seen.size > roomiest.size) roomiest = { hardness, size: seen.size };
  }
  return roomiest.hardness;
}

/** Remembered, so that trying another seed or count answers at once. */
const hardnessByShape = new Map<string, number>();

/** Deals trees at random, and keeps those that are new and as hard as the others, until no more turn up. */
function* dealVariants(plan: ExamPlan): Work<Variant[]> {
  const dealer = new Dealer(plan);
  const shape = [plan.branching, plan.depth, plan.root, plan.cutoff, plan.ties].join();
  const hardness = hardnessByShape.get(shape) ?? (yield* roomiestHardness(dealer, plan));
  hardnessByShape.set(shape, hardness);
  const random = seededRandom(plan.seed, plan.branching, plan.depth);
  const patience = dealsFor(PATIENCE, plan);
  const variants = new Map<string, Variant>();

  for (let deal = 0, lastFind = 0; deal - lastFind < patience && variants.size < plan.count; deal++) {
    if (deal % DEALS_BETWEEN_PAUSES === 0) yield variants.size;
    const outcome = dealer.deal(random);
    if (hardnessOf(outcome) !== hardness) continue;
    const { value, evaluated } = outcome;
    // Trees that differ only in their pruned leaves would be the same question.
    const identity = plan.repeats ? dealer.valuesOf(evaluated).join() : placesOf(outcome);
    if (variants.has(identity) || !dealer.isFair(outcome)) continue;
    variants.set(identity, { tree: dealer.tree(), root: plan.root, value, evaluated });
    lastFind = deal;
  }
  return [...variants.values()];
}

function shortfall({ plan: { count, branching, depth, repeats }, variants }: Exam): InputError {
  const kind = repeats ? '' : ' with the cut-offs in different places';
  return new InputError(
    'limit',
    `Branching ${branching} and depth ${depth} gave only ${counted(variants.length, 'equally hard variant')}${kind}, not ${showCount(count)}. ` +
      `Ask for fewer, raise the branching or the depth${repeats ? '' : ', or allow repeats: other numbers, cut off in the same places'}.`,
  );
}

export function* dealExam(request: ExamRequest): Work<Exam> {
  const tooShort: Exam[] = [];
  for (const plan of plansFor(request)) {
    const exam = { plan, variants: yield* dealVariants(plan) };
    if (exam.variants.length === request.count) return exam;
    tooShort.push(exam);
  }
  throw shortfall(tooShort.at(-1)!);
}

/** Does all the work at once. */
export function finish<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
