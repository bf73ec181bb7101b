#!/usr/bin/env node
import { InputError } from '../search/errors.ts';
import { EXAM_HELP, examCommand } from './exam.ts';
import { HELP, SOLVE_HELP } from './help.ts';
import { serveCommand } from './serve.ts';
import { solveCommand } from './solve.ts';

interface Command {
  /** Gives what to print. */
  readonly run: (args: readonly string[]) => string | Promise<string>;
  readonly help: string;
}

const COMMANDS = new Map<string, Command>([
  ['solve', { run: solveCommand, help: SOLVE_HELP }],
  ['exam', { run: examCommand, help: EXAM_HELP }],
]);

const args = process.argv.slice(2);
const named = COMMANDS.get(args[0]);
const { run, help } = named ?? { run: serveCommand, help: HELP };

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  process.stdout.write(
    args.includes('--help') || args.includes('-h') ? help : await run(named ? args.slice(1) : args),
  );
} catch (thrown) {
  if (!(thrown instanceof InputError)) throw thrown;
  process.stderr.write(`prunelab: ${thrown.message}\n`);
  process.exitCode = 2;
}
