import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import {
  edit,
  lineOf,
  METHODS,
  MIN_MAXIMISES,
  MISSED_DIAGONAL,
  plainWith,
  SHALLOW_COPY,
  solution,
  untidyNotebook,
} from '../fixtures/checker/solutions.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './fixtures.ts';

// Python takes some seconds to start, and some more for each check.
test.setTimeout(240_000);
const patiently = expect.configure({ timeout: 120_000 });

const editor = (page: Page): Locator => page.getByRole('textbox', { name: 'Your Python code' });
const status = (page: Page): Locator => page.getByTestId('check-status');
const row = (page: Page, method: string): Locator => page.locator(`[data-method="${method}"]`);
const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });

async function openFile(page: Page, name: string, buffer: Buffer): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Open a file').click();
  await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

async function paste(page: Page, code: string): Promise<void> {
  await editor(page).press('ControlOrMeta+a');
  await editor(page).evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, code);
}

async function check(page: Page, code?: string): Promise<void> {
  if (code !== undefined) await paste(page, code);
  await button(page, 'Check my class').click();
  await patiently(status(page)).toHaveAttribute('data-phase', /done|interrupted/);
}

test.beforeEach(({ page }) => page.goto('./#/exercise?task=5'));

test('right solutions pass, with Python loaded once, on the first check, from this site', async ({
  page,
  context,
}) => {
  const downloads: string[] = [];
  context.on('request', (request) => downloads.push(request.url()));
  await page.reload();
  await expect(editor(page)).toContainText('class ticTacToe');
  expect(downloads.filter((url) => url.includes('/pyodide/'))).toEqual([]);

  await check(page);
  await expect(page.getByText('not written yet')).toHaveCount(METHODS.length);
  for (const name of ['plain', 'tuples', 'alpha_beta'] as const) {
    await check(page, solution(name));
    await expect(status(page)).toHaveText('All 8 methods pass.');
  }
  await expect(row(page, 'winner')).toContainText('right on all 5,478 positions');
  expect(downloads.filter((url) => url.endsWith('.wasm'))).toHaveLength(1);
});

test('planted faults fail under the right method, with a board and a link to its tree', async ({ page }) => {
  for (const [code, method, hint] of [
    [SHALLOW_COPY, 'succ', 'shallow copies'],
    [MIN_MAXIMISES, 'min_val', 'Is MIN maximising?'],
    [MISSED_DIAGONAL, 'winner', 'diagonal from the top right'],
  ]) {
    await check(page, code);
    await expect(status(page)).toContainText(`Next, look at ${method}.`);
    await expect(row(page, method)).toContainText(hint);
    await expect(row(page, 'minmax')).toContainText(`fails only through ${method}`);
  }
  await expect(row(page, 'winner').getByRole('img')).toBeVisible();

  await expectAccessible(page);
  await page.setViewportSize(PHONE);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await row(page, 'winner').getByRole('link', { name: 'See its tree' }).click();
  await expect(page).toHaveURL(/#\/play\?position=..X.X.X..&opponent=none$/);
  await page.goBack();
  await expect(status(page)).toContainText('Next, look at winner.');
});

test('errors, endless loops and floods of prints are shown at the student’s own line', async ({ page }) => {
  await check(page, edit(solution('plain'), ['def player(self, s):', 'def player(self, s)']));
  await expect(page.getByRole('region', { name: 'Results' }).getByRole('alert')).toContainText(
    "expected ':'",
  );
  await button(page, 'Line 6').click();
  await expect(editor(page)).toBeFocused();
  expect(await page.evaluate(() => getSelection()?.toString().trim())).toBe('def player(self, s)');

  for (const [line, says] of [
    ['return max(self.utility(s) for _ in "x")', 'The recursion never ends'],
    ['while True: print("<b>flood</b>")', 'does not finish'],
  ]) {
    const code = plainWith('utility', line);
    await check(page, code);
    await expect(row(page, 'utility')).toContainText(says);
    await expect(row(page, 'utility').getByRole('button')).toHaveText(`Line ${lineOf(code, line)}`);
    await expect(row(page, 'terminal')).toHaveAttribute('data-status', 'pass');
  }
  const printed = await page.getByTestId('printed').textContent();
  expect(printed).toContain('<b>flood</b>');
  expect(printed?.length).toBeLessThan(2100);
});

test('code stuck inside Python itself is ended by Stop or by the watchdog, and is kept', async ({ page }) => {
  await page.clock.install();
  await page.reload();
  await paste(page, `# mine\n${plainWith('succ', 'sum(iter(int, 1))')}`);
  await button(page, 'Check my class').click();
  await patiently(status(page)).toHaveAttribute('data-phase', 'checking');
  await button(page, 'Stop').click();
  await expect(status(page)).toContainText('Stopped.');

  await button(page, 'Check my class').click();
  await patiently(async () => {
    await page.clock.runFor(5000);
    await expect(status(page)).toContainText('Python did not answer', { timeout: 500 });
  }).toPass();
  await page.reload();
  await expect(editor(page)).toContainText('# mine');
});

test('a dropped notebook passes in spite of its magics and demos', async ({ page }) => {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'first.ipynb'));
    return transfer;
  }, untidyNotebook());
  await editor(page).dispatchEvent('drop', { dataTransfer });
  await expect(editor(page)).toContainText('# %% cell 2');
  await check(page);
  await expect(status(page)).toHaveText('All 8 methods pass.');
});

test('numpy is requested only on a click, and a failed download offers the checker', async ({
  page,
  context,
}) => {
  const requests: string[] = [];
  await context.route('**/numpy-*.whl', (route) => {
    requests.push(route.request().url());
    return route.abort();
  });
  await check(page, solution('arrays'));
  await expect(status(page)).toHaveText('Your code seems to need numpy.');
  expect(requests).toEqual([]);

  await button(page, 'Fetch numpy and check again').click();
  await patiently(status(page)).toHaveText('numpy could not be fetched.');
  expect(requests).toEqual([expect.stringMatching(/\/pyodide\/v[\d.]+\/full\/numpy-.*\.whl$/)]);
  await button(page, 'Try fetching numpy again').click();
  await patiently.poll(() => requests.length).toBe(2);

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download the checker instead' }).click();
  const original = new URL('../../public/check_tictactoe.py', import.meta.url);
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(readFileSync(original, 'utf8'));
});

test('a failed download of Python is reported, and can be tried again', async ({ page, context }) => {
  await context.route('**/python_stdlib.zip', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await check(page);
  await expect(status(page)).toContainText('Python could not be loaded.');
  await check(page);
  await expect(status(page)).toContainText('0 of 8 methods pass.');
});

test('code that a file or the starter replaces can be brought back, even after a reload', async ({
  page,
}) => {
  await paste(page, '# typed');
  await openFile(page, 'first.py', Buffer.from('\ufeff# café\r\n', 'utf16le'));
  await expect(editor(page)).toHaveText('# café');
  await button(page, 'Use the starter').click();
  await page.reload();
  await expect(editor(page)).toContainText('class ticTacToe');
  for (const text of ['# café', '# typed']) {
    await button(page, 'Bring back earlier code').click();
    await expect(editor(page)).toHaveText(text);
  }

  await openFile(page, 'second.ipynb', Buffer.from('{"cells": ['));
  await expect(page.getByRole('alert').filter({ hasText: 'second.ipynb' })).toContainText(
    'not a whole notebook',
  );
  await expect(editor(page)).toHaveText('# typed');
});

test('Tab passes through the editor, indents while typing, and leaves after Escape', async ({ page }) => {
  await editor(page).focus();
  await page.keyboard.press('Tab');
  await expect(editor(page)).not.toBeFocused();

  await paste(page, 'x');
  await page.keyboard.type('y');
  await page.keyboard.press('Tab');
  expect(await editor(page).textContent()).toBe('    xy');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(editor(page)).not.toBeFocused();
});
