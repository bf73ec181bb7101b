import { readFileSync } from 'node:fs';
import {
  button,
  expect,
  expectAccessibleInBothThemes,
  expectFigure,
  expectNoSidewaysScroll,
  PHONE,
  test,
} from './fixtures.ts';

const ruleBox = (page) => page.getByRole('textbox', { name: 'Rule', exact: true });

test('a rule is stacked, dragged, numbered and typed, and its code comes only when asked for', async ({
  page,
}) => {
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.goto('#/play');
  await expectFigure(page, 'visited', '18,297');
  expect(scripts.filter((url) => /formula|rule|evaluation/i.test(url))).toEqual([]);

  await button(page, /write your own/).click();
  await button(page, 'Your rule…').click();
  for (const name of ['most lines', 'blocks', 'wins']) await button(page, name).click();
  await button(page, 'Move blocks up').press('Enter');
  const criteria = page.getByRole('list', { name: 'Your criteria' }).locator('.grip');
  await criteria.last().dragTo(criteria.first());
  await expect(ruleBox(page)).toHaveValue('100*win + 10*block + lines');
  await expectFigure(page, 'visited', '2,419');
  await expect(button(page, 'row 2, column 2, empty')).toHaveText('4');
  await expect(page.getByRole('row', { name: /your rule/ })).toContainText('18,535');
  await expectAccessibleInBothThemes(page);

  await button(page, 'Number cells').click();
  await page.getByLabel('Score of row 2, column 2').fill('5');
  await expect(ruleBox(page)).toHaveValue('0 0 0 / 0 5 0 / 0 0 0');
  await page.getByLabel('Start the rule from').selectOption('100*win + 10*block + lines');

  await ruleBox(page).fill('corner + lnes');
  await expect(page.locator('.formula-box mark')).toHaveText('lnes');
  await page.reload();
  await expect(ruleBox(page)).toHaveValue('corner + lnes');
  await expect(page.getByRole('alert')).toContainText('no term "lnes"');
  await expectFigure(page, 'visited', '2,419');

  await page.getByRole('region', { name: 'Where it wastes most' }).getByRole('link').first().click();
  await expect(page.getByTestId('detail')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Its scores at the selected node' })).toBeVisible();
});

test('a rule takes part in the table, the CSV and the race', async ({ page }) => {
  await page.goto('#/compare?rule=-edge&panel=table');
  await expect(page.locator('[data-ordering=rule] .visited')).toHaveText(/\d/);
  await ruleBox(page).fill('+lines');
  await expect(page.locator('[data-ordering=rule] .visited')).toHaveText('5,796');
  const download = page.waitForEvent('download');
  await button(page, 'Download CSV').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(
    /^rule,false,0,true,5796,.*,'\+lines\r$/m,
  );
  await button(page, 'Which finishes first?').click();
  await page.getByLabel('The left ordering').selectOption('rule');
  await expect(page.getByText('5,796').last()).toBeVisible();
});

test('task 4’s challenge can be won, on a phone too', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('#/exercise?task=4');
  await button(page, 'Your rule').click();
  const goals = page.getByRole('list', { name: 'The challenge' }).getByRole('status');
  await ruleBox(page).fill('100*win + 10*block + lines');
  await expect(goals).toHaveText([/beaten/, 'only 2 plies on']);
  await ruleBox(page).fill('1000*win + 100*block + 10*centre + threats');
  await expect(goals).toHaveText([/beaten/, /beaten/]);
  await expectNoSidewaysScroll(page);
});

test('an evaluation shows a leaf’s sum, and its engine can be beaten where it says', async ({ page }) => {
  await page.goto('#/play?detail=true');
  await button(page, 'Write your own evaluation').click();
  await expect(page.getByRole('textbox', { name: 'Evaluation' })).toHaveValue('X1 + 4*X2 - (O1 + 4*O2)');
  await page.getByLabel('Start the evaluation from').selectOption({ label: 'the textbook’s' });
  await expectFigure(page, 'value', '1?');
  await page.locator('[data-id="root.4"]').click();
  await page.locator('[data-id="root.4.0"]').click();
  await expectFigure(page, 'estimate-sum', /= 3\*0 \+ 3 - \(3\*0 \+ 2\) = 1X2 counts/);
  await expect(page.getByTestId('simplest')).toContainText('O picks top left');
  await expectAccessibleInBothThemes(page);
  await page.getByRole('link', { name: 'Beat it from here' }).click();
  await expect(page.getByText('O played top left')).toBeVisible();
});
