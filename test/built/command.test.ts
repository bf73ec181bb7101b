// These run what `npm run build` made.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';

const COMMAND = 'dist/lib/prunelab.js';
const run = (args, input = '') =>
  spawnSync(process.execPath, [COMMAND, ...args.split(' ')], { input, encoding: 'utf8' });
const json = (args, input) => JSON.parse(run(`${args} --format json`, input).stdout);

test('solves from options, and from a file as Windows saves it', () => {
  expect(run('solve --ordering best').stdout).toMatch(/visited +2,312/);
  expect(json('solve --table --symmetry false --seed -3')).toMatchObject({ visited: 4793 });
  const saved = Buffer.from('\uFEFFWeek 8\r\n3\t12\t8\r\n2\t4\t6\r\n14\t5\t2\r\n', 'utf16le');
  expect(json('solve - --game=tree', saved)).toMatchObject({ value: 3, evaluated: [0, 1, 2, 3, 6, 7, 8] });
});

test('an infinite value survives JSON', () => {
  expect(json('solve - --game tree', '[-inf, -inf]').value).toBe(-Infinity);
});

test.each([
  ['svg', '<svg'],
  ['svg --blank', '<svg'],
  ['tikz --step 4', '\\begin{tikzpicture}'],
  ['beamer', '\\only<'],
  ['dot', 'digraph'],
])('writes --format %s', (format, mark) => {
  expect(run(`solve --game tree --format ${format}`).stdout).toContain(mark);
});

test('has help', () => {
  expect([run('--help').stdout, run('solve -h').stdout]).toEqual([
    expect.stringContaining('prunelab exam'),
    expect.stringContaining('--ordering'),
  ]);
});

test.each([
  ['solve --colour red', '', /no option --colour/],
  ['solve --depth', '', /--depth needs a value/],
  ['solve --format pdf', '', /one of: text, json/],
  ['solve --blank', '', /--format svg/],
  ['solve missing.txt', '', /no such file/],
  ['solve test', '', /folder/],
  ['solve -', '', /empty/],
  ['solve -', '[[3, 12], [2, 4]]', /--game tree/],
  ['solve - --game tree', '[[3, 12],\n [2', /Line 2/],
  ['solve - --position 1', '1', /one position/],
  ['solv', '', /no command "solv"/],
  ['--port 99999', '', /65535/],
])('%s ends with a message and status 2', (args, input, message) => {
  const { status, stdout, stderr } = run(args, input);
  expect([status, stdout, stderr.split('\n').length]).toEqual([2, '', 2]);
  expect(stderr).toMatch(message);
});

test('serves the site, and says when its port is taken', async () => {
  const server = spawn(process.execPath, [COMMAND, '--port', '0']);
  onTestFinished(() => void server.kill());
  const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, 'data'));
  expect(await (await fetch(address)).text()).toContain('<title>Prunelab');
  expect(await (await fetch(`${address}licences.txt`)).text()).toMatch(/react-dom[^]*Pyodide/);
  expect((await fetch(`${address}%2e%2e/lib/index.js`)).status).toBe(404);
  expect(run(`--port ${port}`).stderr).toContain('is in use');
});
