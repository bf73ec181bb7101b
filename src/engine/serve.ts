import { playAll } from '../games/reachable.ts';
import { TicTacToeGame } from '../games/ticTacToe.ts';
import { InputError } from '../search/errors.ts';
import type { GameMaker, Problem } from '../solver/problem.ts';
import { counts } from './jobs/counts.ts';
import type { Job, Reporter } from './jobs/job.ts';
import { search } from './jobs/search.ts';

// What the first screen does not need is fetched when it is first asked for.
const JOBS = {
  search: async () => search,
  counts: async () => counts,
  difference: async () => (await import('./jobs/difference.ts')).difference,
  growth: async () => (await import('./jobs/growth.ts')).growth,
  manyGames: async () => (await import('./jobs/manyGames.ts')).manyGames,
  outcomes: async () => (await import('./jobs/outcomes.ts')).outcomes,
  randomOrders: async () => (await import('./jobs/randomOrders.ts')).randomOrders,
};

/** The other games and the readers of notations are larger than the search itself, so they wait too. */
async function gameMakerFor({ settings }: Partial<Problem>): Promise<GameMaker> {
  if (settings && (settings.game !== 'tictactoe' || settings.position !== null))
    return (await import('../solver/problem.ts')).gameAfter;
  return (_start, moves) => playAll(new TicTacToeGame(), moves);
}

export type JobName = keyof typeof JOBS;
type JobOf<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
export type InputOf<Name extends JobName> = JobOf<Name> extends Job<infer Input, infer _> ? Input : never;
export type OutputOf<Name extends JobName> = JobOf<Name> extends Job<never, infer Output> ? Output : never;

export interface Request {
  readonly name: JobName;
  readonly input: unknown;
}

export interface Failure {
  readonly message: string;
  /** If so, trying again will not help. */
  readonly isBadInput: boolean;
}

/** A request is answered with any number of parts, and then with `done` or `failed`. */
export type Reply =
  | { readonly kind: 'part'; readonly part: object }
  | { readonly kind: 'done' }
  | { readonly kind: 'failed'; readonly failure: Failure };

const MS_BETWEEN_PROGRESS = 100;

/** Runs one job to its end. */
export async function serve(
  { name, input }: Request,
  reply: (reply: Reply, transfer?: ArrayBuffer[]) => void,
): Promise<void> {
  let lastSent = 0;
  const report: Reporter<object> = {
    send(part, transfer) {
      lastSent = performance.now();
      reply({ kind: 'part', part }, transfer);
    },
    progress(part) {
      if (performance.now() - lastSent >= MS_BETWEEN_PROGRESS) report.send(part?.() ?? {});
    },
  };
  // An answer at once shows that the worker is alive.
  report.send({});
  try {
    const job = (await JOBS[name]()) as Job<unknown, object>;
    job(input, report, await gameMakerFor(input as Partial<Problem>));
    reply({ kind: 'done' });
  } catch (thrown) {
    const message = thrown instanceof Error ? thrown.message : String(thrown);
    reply({ kind: 'failed', failure: { message, isBadInput: thrown instanceof InputError } });
  }
}
