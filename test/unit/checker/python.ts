import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { METHODS } from '../../fixtures/checker/solutions.ts';

export const CHECKER = fileURLToPath(new URL('../../../public/check_tictactoe.py', import.meta.url));

function findPython(imports: string): string | undefined {
  const script = `import ${imports}; assert sys.version_info >= (3, 9); print(sys.executable)`;
  for (const command of [process.env.PYTHON, 'python3', '/usr/bin/python3', 'python']) {
    const probe = command ? spawnSync(command, ['-c', script], { encoding: 'utf8' }) : undefined;
    if (probe?.status === 0) return probe.stdout.trim();
  }
  return undefined;
}

const withNumpy = findPython('sys, numpy');
const python = withNumpy ?? findPython('sys');

// In CI nothing is skipped, so a missing interpreter fails the run.
export const noPython = !python && !process.env.CI;
export const noNumpy = !withNumpy && !process.env.CI;

/** A folder that holds the given files until the test ends. */
export function folderOf(files: Record<string, string | Uint8Array>): string {
  const folder = mkdtempSync(join(tmpdir(), 'prunelab-checker-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function runPython(args: string[], env: NodeJS.ProcessEnv = {}): SpawnSyncReturns<string> {
  if (!python) throw new Error('These tests need Python 3.9 or later.');
  return spawnSync(python, ['-B', ...args], { encoding: 'utf8', env: { ...process.env, ...env } });
}

export interface Verdict {
  status: number | null;
  notes: string;
  /** The line printed for each method. */
  lines: Record<string, string>;
  /** The methods that fail by a fault of their own. */
  atFault: string[];
}

export function check(code: string | Uint8Array, name = 'first.py', env: NodeJS.ProcessEnv = {}): Verdict {
  const { status, stdout, stderr } = runPython([CHECKER, join(folderOf({ [name]: code }), name)], env);
  const printed = stdout.trimEnd().split(/\r?\n/);
  const named = printed.map((line) => /^(?:PASS (\w+)$|FAIL (\w+): )/.exec(line)?.slice(1).join(''));
  if (named.join() !== METHODS.join()) throw new Error(`Not a line for each method:\n${stdout}${stderr}`);
  return {
    status,
    notes: stderr,
    lines: Object.fromEntries(METHODS.map((method, index) => [method, printed[index]])),
    atFault: METHODS.filter((_, index) => /^FAIL \w+: (?!fails only through)/.test(printed[index])),
  };
}

export const ALL_PASS = {
  status: 0,
  lines: Object.fromEntries(METHODS.map((method) => [method, `PASS ${method}`])),
};
