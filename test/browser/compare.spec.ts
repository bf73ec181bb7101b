import { readFileSync } from 'node:fs';
import { button, expect, expectFigure, test } from './fixtures.ts';

const row = (page, ordering) => page.locator(`[data-ordering=${ordering}]`);

test('every ordering has the same value, between floor and ceiling, and the table downloads', async ({
  page,
}) => {
  await page.goto('#/compare');
  await expect(row(page, 'fewest')).toContainText('1,452');
  await expect(row(page, 'most')).toContainText('237,993');
  expect(new Set(await page.locator('[data-ordering] td:nth-of-type(3)').allTextContents())).toEqual(
    new Set(['0']),
  );
  await expect(page.getByText('Even the tactical order beats it, with 2,096')).toBeVisible();

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download CSV').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain(
    'natural,false,0,true,18297,7330,4237,549946,531649',
  );
  await row(page, 'table').getByRole('link').click();
  await expectFigure(page, 'visited', '4,793');
});

test('on one clock the better order finishes first, and the difference adds up', async ({ page }) => {
  await page.goto('#/compare?step=6000');
  await expect(page.getByTestId('lane-count')).toHaveText([
    /^3,00\d nodes so far/,
    /^Finished after 2,312 nodes/,
  ]);
  await page.getByLabel('Show what only one visited').check();
  await expect(page.getByText('Both visited the same 2,149 nodes')).toBeVisible();
  await expect(page.getByText(/only here/)).toHaveText(['16,148 nodes only here', '163 nodes only here']);
  await page.getByLabel('Race length').selectOption('5');
  await button(page, 'Race').click();
  await expect(page.getByTestId('lane-count').first()).toHaveText(/so far/);
  await expect(page.getByTestId('lane-count').first()).toHaveText(/^Finished after 18,297/);
});

test('the histogram fills to 1,000, and a slow one can be stopped', async ({ page }) => {
  await page.goto('#/compare?position=X...O....');
  await button(page, /random orderings/).click();
  await expectFigure(page, 'histogram-summary', /^1,000 of 1,000 tried/);
  await page.goto('#/compare?game=connect4&depth=10');
  await expect(page.getByText('too large for the orderings that need the answer')).toBeVisible();
  await expect(row(page, 'best')).toHaveCount(0);
  const panel = page.getByRole('region', { name: 'Random orderings' });
  await button(panel, /random orderings/).click();
  await button(panel, 'Stop').click();
  await expect(button(panel, /random orderings/)).toBeVisible();
});

test('children move by drag and by keyboard, scored against the floor and kept in the link', async ({
  page,
}) => {
  await page.goto('#/compare?game=tree&position=[[1,2],[9,3],[5,6]]');
  const node = (id) =>
    page.getByRole('region', { name: 'Try it yourself' }).locator(`[data-id="root.${id}"]`);
  await expectFigure(page, 'your-order', /visits 10 nodes.*2 above the floor of 8/);
  await expect(row(page, 'most')).toContainText('10');
  await node(2).dragTo(node(0));
  await expectFigure(page, 'your-order', /visits 9 nodes/);
  await node('1.1').focus();
  await page.keyboard.press('Shift+ArrowLeft');
  await expectFigure(page, 'your-order', /visits 8 nodes.*That is the floor/);
  await expect(node('1.1')).toBeFocused();
  await page.reload();
  await expectFigure(page, 'your-order', /visits 8 nodes/);
});

test('an order made by hand goes between Play and Compare with the ordering under it', async ({ page }) => {
  await page.goto('#/play?position=X...O...X&opponent=none&ordering=tactical&order=:2.1.3.5.6.7');
  await expectFigure(page, 'your-order', /visits \d+ nodes, against/);
  const visited = await page.getByTestId('visited').textContent();
  await page.getByRole('link', { name: 'Compare' }).click();
  await expect(row(page, 'natural')).toContainText('318');
  await expectFigure(page, 'visited', visited);
  await page
    .getByRole('region', { name: 'Try it yourself' })
    .locator('[data-id="root.2"]')
    .press('Shift+ArrowRight');
  await expect(page).toHaveURL(/order=:1.2.3/);
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page).toHaveURL(/#\/play.*ordering=tactical&order=:1.2.3/);
});

test('with a table, the floor, the ceiling and what the table saves are the same everywhere', async ({
  page,
}) => {
  await page.goto('#/compare?position=XO..X...O&table=true&left=fewest&right=most');
  await expect(row(page, 'fewest').locator('.visited')).toHaveText('43');
  await expect(page.getByTestId('lane-count')).toHaveText([/after 43 nodes/, /after 191 nodes/]);
  await page.goto('#/compare?table=true');
  await expect(page.getByText('Here: 4,793 nodes, against 18,297 without it.')).toBeVisible();
  await expect(button(page, /^minimax/)).toHaveText('minimax 4 plies');
});

test('a tree that does not read is not replaced by another', async ({ page }) => {
  await page.goto('#/compare?game=tree&position=[[3,12],[2,4&embed=race');
  await expect(page.getByRole('alert')).toContainText('Line 1');
  await expect(button(page, 'Race')).toHaveCount(0);
});

test('a clicker steps the race in view, also after a dropdown', async ({ page }) => {
  await page.goto('#/compare?position=X...O....&left=natural&right=best&step=0&present=true');
  await expect(page.getByTestId('lane-count').first()).toBeInViewport();
  await page.getByLabel('Race length').focus();
  await page.keyboard.press('PageDown');
  await expect(page.getByTestId('lane-count').first()).toHaveText('2 nodes so far');
  await expect(page.getByLabel('Race length')).toHaveValue('15');
});

test('a name in an embedded chart opens its tree in a new tab', async ({ page }) => {
  await page.goto('#/compare?position=X...O....&embed=chart');
  const [opened] = await Promise.all([
    page.waitForEvent('popup'),
    row(page, 'centre').getByRole('link').click(),
  ]);
  await expectFigure(opened, 'visited', '696');
  await expect(page).toHaveURL(/embed=chart/);
});
