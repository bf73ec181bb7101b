import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { markCommand } from '../../../../src/cli/mark.ts';
import { finish } from '../../../../src/lessons/exam/variants.ts';
import { completenessOf } from '../../../../src/lessons/homework/completeness.ts';
import { receive } from '../../../../src/lessons/homework/files.ts';
import { markAll, marksAsCsv, misconceptionsIn, totalOf } from '../../../../src/lessons/homework/mark.ts';
import { pointsFor } from '../../../../src/lessons/homework/points.ts';
import { EMPTY_SET, packSet, questionsIn, readSet } from '../../../../src/lessons/homework/problemSet.ts';
import { NO_ANSWER, rightAnswer } from '../../../../src/lessons/practice/answer.ts';
import { isDeepCut } from '../../../../src/lessons/practice/cuts.ts';
import { descendants } from '../../../../src/lessons/practice/names.ts';
import { visitedFrom } from '../../../../src/lessons/practice/reorder.ts';
import { handIn, OWN_PROBLEM, setOf, WEEK_4 } from '../../../fixtures/homework.ts';
import { questionOn, swappedAnswer } from '../practice/questions.ts';

const ALL = [1, 2, 3, 4, 5, 7, 8, 9].map((level) => ({ level })).concat(OWN_PROBLEM);
const students = Array.from({ length: 12 }, (_, i) => `s${i}`);
const marked = (texts, link = '') =>
  finish(
    markAll({
      link,
      files: Object.entries(texts).flatMap(([file, text]) =>
        receive(file, typeof text === 'string' ? strToU8(text) : text),
      ),
    }),
  );

describe('variants', () => {
  test.each([{}, { from: 'right', moment: 'entering', cutoff: 'strict', bounds: 'hard' }])(
    'differ, and are equally hard: %j',
    (course) => {
      const questionFor = questionsIn(setOf(ALL, { course: { ...EMPTY_SET.course, ...course } }));
      for (const index of ALL.keys()) {
        const questions = students.map((student) => questionFor(student, index));
        const hardness = questions.map(({ root, pruning }) =>
          pruning
            ? pruning.branch.ply
            : [root.size, visitedFrom(root), root.board || descendants(root).filter(isDeepCut).length]
                .map((n) => (typeof n === 'number' ? n : 0))
                .join(),
        );
        expect(new Set(hardness).size).toBe(1);
        expect(new Set(questions.map(({ key }) => key)).size).toBeGreaterThan(5);
        for (const question of questions) expect(pointsFor(question, rightAnswer(question))).toBe(10);
      }
    },
  );

  test('do not depend on capitals or spacing', () => {
    const questionFor = questionsIn(WEEK_4);
    expect(questionFor('  Student  ONE', 0).key).toBe(questionFor('student one', 0).key);
  });

  // Files are marked weeks after they were worked, perhaps by a later release. Never update this snapshot.
  test('are the same in every release', () => {
    const questionFor = questionsIn(setOf(ALL));
    const keys = students.flatMap((student) => ALL.map((_, index) => questionFor(student, index).key));
    expect(createHash('sha256').update(keys.join()).digest('hex').slice(0, 16)).toMatchInlineSnapshot(
      `"763827de64d3f017"`,
    );
  });
});

describe('a slip costs once', () => {
  const TREE = '[[5, 12], [4, 9], [7, 8]]';
  const MISREAD = '[[2, 12], [4, 9], [7, 8]]';

  test.each([
    ['cuts', 8.7],
    ['windows', 9.5],
  ])('with %s, where a misread leaf changes a cut-off and what comes after', (ask, points) => {
    const answer = rightAnswer(questionOn(MISREAD, ask));
    expect(answer.marked).toEqual([]);
    expect(pointsFor(questionOn(TREE, ask), answer)).toBe(points);
  });

  test('in a mean', () => {
    const answer = { written: { 'root.0 value': '9', 'root value': '9' }, marked: [] };
    expect(pointsFor(questionOn('[chance(0.5: 2, 0.5: 4), 5]'), answer)).toBe(5);
  });

  test('but pruning everything earns nothing, nor does an empty sheet', () => {
    expect(pointsFor(questionOn(TREE), { written: {}, marked: ['root.0', 'root.1', 'root.2'] })).toBe(0);
    expect(pointsFor(questionOn(TREE), NO_ANSWER)).toBe(0);
  });
});

test('nonsense earns next to nothing, and pruning nothing loses the cut-offs’ share', () => {
  const questionFor = questionsIn(setOf([1, 3, 4, 8].map((level) => ({ level }))));
  for (const index of [0, 1, 2, 3]) {
    const question = questionFor('s1', index);
    const fields = Object.keys(rightAnswer(question).written);
    const written = Object.fromEntries(fields.map((field) => [field, '999']));
    expect(pointsFor(question, { written, marked: [] })).toBeLessThan(2);
  }
  const deep = questionFor('s1', 2);
  expect(pointsFor(deep, { ...rightAnswer(deep), marked: [] })).toBe(6.6);
});

test.each([
  [{}, 'empty'],
  [{ 'root value': '3' }, 'begun'],
  [{ 'root value': 'three' }, 'unreadable'],
  [{ 'root value': '1', 'root.0 value': '1', 'root.1 value': '1' }, 'filled in'],
])('%j is %s', (written, state) => {
  expect(completenessOf(questionOn('[[3, 12], [2, 4]]'), { written, marked: [] })).toBe(state);
});

describe('marking', () => {
  const swapped = (question, index) => (index === 0 ? swappedAnswer(question) : rightAnswer(question));
  const FILES = {
    'a.json': handIn('s1'),
    'b.json': handIn('s2', { answer: swapped }),
    'c.json': handIn('S1', { saved: '2031-05-03T12:00:00.000Z' }),
    'd.json': handIn('s3').slice(0, 200),
    'e.json': handIn('s4', { set: setOf([{ level: 1 }]) }),
    'f.pdf': '%PDF-1.7',
    'g.json': handIn('s5').replace('"version":1', '"version":2'),
    'h.json': handIn('=1+1', { answer: () => NO_ANSWER }).replace('{', '{"points":40,'),
    'i.json': handIn('s6').replace('"s6"', '"007"'),
  };

  test('gives every file a row, and trusts only the answers', () => {
    const marking = marked(FILES);
    expect(marking.rows.map(({ status }) => status).join(' ')).toBe(
      'marked marked duplicate damaged foreign damaged damaged marked marked',
    );
    const [right, wrong, , , , , , boastful, copied] = marking.rows;
    expect([right, boastful].map(totalOf)).toEqual([40, 0]);
    expect(marking.rows[2].reason).toMatch(/saved a.json later.*would get 40 points/);
    expect(totalOf(copied)).toBeLessThan(25);
    expect(wrong.marks[0]).toMatchObject({ mistake: 'the value of D', misconception: 'swapped' });
    expect(misconceptionsIn(marking)).toContainEqual({
      name: 'MAX and MIN swapped',
      students: expect.any(Number),
    });
    expect(marksAsCsv(marking)).toMatch(/h.json,'=1\+1,marked,,0,0,not attempted[^]*i.json,'007,/);
  });

  test('the set’s link decides which files are foreign, and a tie asks for it', () => {
    const two = { a: FILES['a.json'], e: FILES['e.json'] };
    expect(() => marked(two)).toThrow(/Give the link/);
    expect(
      marked(two, `https://example.org/#/practice?tab=work&set=${packSet(WEEK_4)}`).rows.map(
        ({ status }) => status,
      ),
    ).toEqual(['marked', 'foreign']);
    expect(() => readSet(packSet(WEEK_4).slice(0, 40))).toThrow(/damaged or cut off/);
  });

  test('the command reads folders in folders, and ZIPs', () => {
    const folder = mkdtempSync(join(tmpdir(), 'prunelab-'));
    const quiet = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    onTestFinished(() => {
      quiet.mockRestore();
      rmSync(folder, { recursive: true });
    });
    mkdirSync(join(folder, 'one'));
    writeFileSync(join(folder, 'one', 'a.json'), `\uFEFF${FILES['a.json']}`);
    writeFileSync(join(folder, '.DS_Store'), '');
    writeFileSync(join(folder, 'rest.zip'), zipSync({ 'b.json': strToU8(FILES['b.json']) }));
    writeFileSync(join(folder, 'torn.zip'), 'PK');
    const rows = markCommand([folder]).trim().split('\r\n');
    expect(rows.map((row) => row.split(',').slice(1, 3).join())).toEqual([
      'student,status',
      's2,marked',
      's1,marked',
      ',damaged',
    ]);
    expect(() => markCommand([join(folder, 'none')])).toThrow(/no folder/);
  });
});
