// Bundles the two halves of the benchmark, and the first release, as the product is bundled, and runs them.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import react from '@vitejs/plugin-react';
import { build } from 'vite';

const out = resolve('node_modules/.cache/prunelab-bench');
const common = { configFile: false, logLevel: 'error', publicDir: false };

/** The baseline for speed. It comes from the repository's history, so a shallow clone will not do. */
const FIRST_RELEASE = '66eea31';

mkdirSync(`${out}/first`, { recursive: true });
const archive = execFileSync('git', ['archive', FIRST_RELEASE, 'src'], { maxBuffer: Infinity });
execFileSync('tar', ['-x', '-C', `${out}/first`], { input: archive });
writeFileSync(
  `${out}/first/first.ts`,
  `export { solve } from './src/index.ts';
   export { analyse } from './src/search/analyse.ts';
   export { Recorder } from './src/search/recorder.ts';
   export { createGame } from './src/solver/problem.ts';`,
);

await build({
  ...common,
  build: { ssr: `${out}/first/first.ts`, outDir: `${out}/baseline`, emptyOutDir: true },
});
await build({ ...common, build: { ssr: 'test/bench/main.ts', outDir: `${out}/node`, emptyOutDir: true } });
await build({
  ...common,
  root: 'test/bench',
  base: './',
  plugins: [react()],
  build: { outDir: `${out}/page`, emptyOutDir: true },
});

const load = (file) => import(pathToFileURL(`${out}/${file}`).href);
const { main } = await load('node/main.js');
process.exitCode = (await main(await load('baseline/first.js'), `${out}/page`, process.argv[2])) ? 0 : 1;
