import { describe, expect, test } from 'vitest';
import { edit, SHALLOW_COPY, solution } from '../../fixtures/checker/solutions.ts';
import { ALL_PASS, check, folderOf, noNumpy, noPython } from './python.ts';

describe.skipIf(noNumpy)('with real numpy', () => {
  test('a solution that takes only arrays passes', () => {
    const verdict = check(solution('arrays'));
    expect(verdict).toMatchObject(ALL_PASS);
    expect(verdict.notes).toContain('given as numpy arrays');
  });

  test('a slice of an array is not a copy', () => {
    const { atFault, lines } = check(edit(solution('arrays'), ['s.copy()', 's[:]']));
    expect(atFault).toEqual(['succ']);
    expect(lines.succ).toContain('changes the state');
  });

  test('s.copy() is right where the demos use arrays, and wrong where they use lists', () => {
    const code = `import numpy as np\n${edit(SHALLOW_COPY, ['sum(map(sum, s))', 'np.sum(s)'])}\n`;
    const empty = '[[0, 0, 0], [0, 0, 0], [0, 0, 0]]';
    expect(check(`${code}s = np.array(${empty})`)).toMatchObject(ALL_PASS);
    expect(check(`${code}s = ${empty}`).atFault).toEqual(['succ']);
  });
});

describe.skipIf(noPython)('where numpy is missing', () => {
  const withoutNumpy = (): NodeJS.ProcessEnv => ({
    PYTHONPATH: folderOf({ 'sitecustomize.py': 'import sys\nsys.modules["numpy"] = None\n' }),
  });

  test('a solution that needs it is told so', () => {
    const { status, lines, notes } = check(solution('arrays'), 'first.py', withoutNumpy());
    expect(status).toBe(1);
    expect(notes).toContain('use numpy');
    for (const line of Object.values(lines)) expect(line).toContain('needs numpy');
  });

  test('a solution that imports it for a demo passes', () => {
    const code = `import numpy as np\n${solution('plain')}\nprint(np.zeros((3, 3)))`;
    expect(check(code, 'first.py', withoutNumpy())).toMatchObject({ ...ALL_PASS, notes: '' });
  });
});
