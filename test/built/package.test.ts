import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

test('the packed package works elsewhere: library, types and command', () => {
  const folder = mkdtempSync(join(tmpdir(), 'prunelab-package-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [source, project] = ['source', 'project'].map((name) => join(folder, name));
  const run = (command, cwd = project) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

  // Packing a copy without its scripts keeps it from rebuilding dist under the other tests.
  cpSync('dist', join(source, 'dist'), { recursive: true });
  writeFileSync(
    join(source, 'package.json'),
    JSON.stringify({ ...JSON.parse(readFileSync('package.json', 'utf8')), scripts: {} }),
  );
  const tarball = join(source, run('npm pack --silent', source).trim());
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  run(`npm install --offline "${tarball}"`);

  writeFileSync(
    join(project, 'use.ts'),
    `import { InputError, solve, TicTacToe } from 'prunelab';
     const visited: number = solve({ ordering: 'best' }).visited;
     export default [visited, new TicTacToe().player([[1, 0, 0], [0, 0, 0], [0, 0, 0]]), new InputError('limit', '').code];`,
  );
  run(`"${resolve('node_modules/.bin/tsc')}" use.ts --strict --module nodenext --lib es2023`);
  expect(run(`node -e "import('./use.js').then((use) => console.log(use.default.join()))"`)).toBe(
    '2312,MIN,limit\n',
  );
  expect(run('npx --offline prunelab solve --game tree')).toMatch(/value +3/);
});
