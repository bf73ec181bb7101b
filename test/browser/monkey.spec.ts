import { showCount } from '../../src/base/numbers.ts';
import { seededRandom } from '../../src/base/random.ts';
import { gameAfter } from '../../src/library/games.ts';
import { solveGame } from '../../src/library/solve.ts';
import { openLink } from '../../src/state/link/open.ts';
import { problemOf } from '../../src/state/link/problem.ts';
import { expect, test } from './fixtures.ts';

const ROUNDS = 60;
const ACTIONS_A_ROUND = 50;
const STARTS = [
  '#/play',
  '#/trees',
  '#/play?game=connect4&depth=4',
  '#/compare?position=X...O....',
  '#/practice',
  '#/play?opponent=none',
  '#/exercise?task=2',
];

/** Runs in the page. Each action takes three numbers from 0 to 1: what kind, on what, and with which value. */
async function act(actions) {
  const KEYS = [
    'ArrowRight',
    'ArrowRight',
    'ArrowLeft',
    'ArrowUp',
    'ArrowDown',
    ' ',
    'Enter',
    'o',
    'c',
    'b',
    'Home',
    'End',
    'PageDown',
    'Escape',
    '+',
    '0',
  ];
  const TEXTS = [
    '[[1, 2], [3',
    '[[5, inf], [-2, 7], 4]',
    'a: b c\nb: 1 2\nc: b 3',
    '',
    '7',
    '-3',
    '<= 2',
    'X...O....',
    '1 2 3 4',
    '"<b>',
  ];
  // These leave the page, save files, or start work that takes minutes.
  const AVOIDED =
    /Present|Print|Download|LaTeX|SVG|PNG|TikZ|DOT|Beamer|^Open|Reload|Check my|Licences|\.py|think for|to the end|\d\d plies|[6-9] plies|Larger board/;
  const choose = (items, at) => items[Math.floor(at * items.length)];

  for (const [kind, where, what] of actions) {
    const scope = document.querySelector('dialog[open]') ?? document;
    const controls = [
      ...scope.querySelectorAll(
        'button:enabled, nav a, summary, select, textarea, input:not([type=file]), [role=treeitem]',
      ),
    ];
    const control = choose(
      controls.filter(
        (one) => one.checkVisibility() && (one.matches('select, textarea') || !AVOIDED.test(one.textContent)),
      ),
      where,
    );
    if (kind < 0.3 || !control) {
      (document.activeElement ?? document.body).dispatchEvent(
        new KeyboardEvent('keydown', {
          key: choose(KEYS, what),
          shiftKey: where < 0.15,
          bubbles: true,
          cancelable: true,
        }),
      );
    } else if (control.matches('select, textarea, input:not([type=checkbox], [type=radio])')) {
      const value = control.matches('select')
        ? choose(
            [...control.options].filter(({ text }) => !AVOIDED.test(text)),
            what,
          )?.value
        : control.matches('[type=range], [type=number]')
          ? Math.floor(what * (control.type === 'range' ? control.max : 5))
          : choose(TEXTS, what);
      // React watches the element's own value property, so the change must go in underneath it.
      Reflect.set(Object.getPrototypeOf(control), 'value', value ?? control.value, control);
      control.dispatchEvent(new Event(control.matches('select') ? 'change' : 'input', { bubbles: true }));
    } else {
      control.focus();
      control.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, view: window }));
    }
    await new Promise((resolve) => setTimeout(resolve, what < 0.25 ? 25 : 0));
    const failure = [...document.querySelectorAll('[role=alert]')].find(({ textContent }) =>
      / failed \(|Try again/.test(textContent),
    );
    if (failure) throw new Error(`${failure.textContent} at ${location.hash}`);
  }
}

/** The nodes visited as the page shows them, and as a search of its link gives them; equal where it shows no finished search. */
async function shownAndTrue(page) {
  const [hash, shown] = await page.evaluate(() => [
    location.hash,
    document.querySelector('[data-testid=visited]')?.textContent,
  ]);
  const { link, faults } = openLink(hash);
  if (faults.length > 0 || !['play', 'trees'].includes(link.view) || link.step !== null) return null;
  const { settings, moves } = problemOf(link);
  return { hash, shown, truth: showCount(solveGame(gameAfter(settings, moves), settings).visited) };
}

test('3,000 seeded clicks and keys raise no error and leave no stale figure', async ({ page }) => {
  test.setTimeout(600_000);
  const errors = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  const random = seededRandom(8);
  let compared = 0;
  for (let round = 0; round < ROUNDS; round++) {
    await page.goto(STARTS[round % STARTS.length]);
    await expect(page.locator('main button').first()).toBeVisible();
    await page.evaluate(
      act,
      Array.from({ length: ACTIONS_A_ROUND }, () => [random(), random(), random()]),
    );
    await page.evaluate(() => document.querySelector('dialog[open]')?.close());
    await page.evaluate(() => document.querySelector('[aria-label="Finished search"]')?.click());
    await page.waitForTimeout(400);
    await expect(async () => {
      const figures = await shownAndTrue(page);
      expect(figures?.shown, figures?.hash).toBe(figures?.truth);
      if (figures) compared++;
    }).toPass({ timeout: 30_000 });
  }
  expect(errors).toEqual([]);
  expect(compared).toBeGreaterThan(ROUNDS / 6);
});
