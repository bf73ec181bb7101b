import { InputError } from '../../base/errors.ts';
import { showCount } from '../../base/numbers.ts';
import type { Side } from '../../search/game.ts';
import { DEFAULT_SEARCH, type Conventions, type SearchSettings } from '../../search/settings.ts';

export interface ExamRequest {
  readonly count: number;
  readonly seed: number;
  /** `null` is the least, from 3, that has room for `count` variants. */
  readonly branching: number | null;
  readonly depth: number | null;
  readonly root: Side;
  readonly cutoff: Conventions['cutoff'];
  /** Whether the rule for ties must change the answer. Otherwise it never does. */
  readonly ties: boolean;
  /** Lets variants have their cut-offs in the same places, for a class too large for its trees. */
  readonly repeats: boolean;
}

/** A request whose shape of tree is settled. */
export interface ExamPlan extends ExamRequest {
  readonly branching: number;
  readonly depth: number;
}

export const DEFAULT_EXAM: ExamRequest = {
  count: 4,
  seed: 1,
  branching: null,
  depth: null,
  root: 'MAX',
  cutoff: 'inclusive',
  ties: false,
  repeats: false,
};

export const MOST_VARIANTS = 1000;
const MOST_LEAVES = 256;
const USUAL_SIZE = 3;

export const leavesIn = ({ branching, depth }: ExamPlan): number => branching ** depth;

const fits = (plan: ExamPlan): boolean => leavesIn(plan) <= MOST_LEAVES;

export const searchFor = ({ cutoff }: ExamRequest): SearchSettings => ({ ...DEFAULT_SEARCH, cutoff });

/** The shapes to try, smallest first. Refuses what can be seen to be impossible without trying. */
export function plansFor(request: ExamRequest): ExamPlan[] {
  if (request.branching === 1 || request.depth === 1) {
    throw new InputError(
      'setting',
      `Nothing can be pruned with a ${request.depth === 1 ? 'depth' : 'branching'} of 1. Use 2 or more.`,
    );
  }
  const planOf = (size: number): ExamPlan => ({
    ...request,
    branching: request.branching ?? size,
    depth: request.depth ?? (request.branching === null ? USUAL_SIZE : size),
  });
  const smallest = planOf(2);
  if (!fits(smallest)) {
    throw new InputError(
      'limit',
      `Branching ${showCount(smallest.branching)} and depth ${showCount(smallest.depth)} make more than ${MOST_LEAVES} leaves, which is too many to work by hand. Use a smaller tree.`,
    );
  }
  const plans: ExamPlan[] = [];
  const hasChoice = request.branching === null || request.depth === null;
  for (let size = USUAL_SIZE; hasChoice && fits(planOf(size)); size++) plans.push(planOf(size));
  return plans.length > 0 ? plans : [smallest];
}
