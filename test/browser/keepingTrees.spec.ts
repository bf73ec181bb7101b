import { button, expect, PHONE, test } from './fixtures.ts';

test('text that does not read survives a reload, but the same link opened again shows its own tree', async ({
  page,
}) => {
  const [tree, broken] = ['[[11,12],[13,14]]', '[[70, 10, 80], [20, 4x, 60]]'];
  const box = page.getByLabel('Tree text');
  await page.goto(`#/trees?position=${tree}`);
  await box.fill(broken);
  await page.reload();
  await expect(box).toHaveText(broken);
  await page.getByRole('link', { name: 'Trees', exact: true }).click();
  await expect(box).toHaveText(broken);
  await page.goto(`#/trees?position=${tree}`);
  await expect(box).toHaveText(tree);
  await page.reload();
  await expect(box).toHaveText(tree);
});

test('on a phone, “Link copied.” shows near the button that was pressed', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-write']);
  await page.setViewportSize({ ...PHONE, height: 600 });
  await page.goto('#/practice');
  for (const name of ['Copy link without solution', 'Copy link']) {
    await button(page, name).click();
    const [pressed, news] = [
      await button(page, name).boundingBox(),
      await page.getByText('Link copied.').boundingBox(),
    ];
    expect(Math.abs(pressed.y - news.y)).toBeLessThan(100);
  }
});

for (const hash of ['#/practice', '#/exercise?task=2']) {
  test(`a paste of 66,000 lines at ${hash} is read and kept, but not laid out`, async ({ page, context }) => {
    await context.grantPermissions(['clipboard-write']);
    await page.goto(hash);
    if (hash === '#/practice') await button(page, /Your own/).click();
    await page.evaluate(() => navigator.clipboard.writeText(`[\n${'[1, 2],\n'.repeat(66_000)}]`));
    const box = page.locator('textarea').first();
    await box.press('ControlOrMeta+a');
    await box.press('ControlOrMeta+v');
    await expect(page.getByRole('alert')).toContainText('nodes');
    await expect(box).toHaveValue('');
    await expect(box).toHaveAttribute('placeholder', /too long to show/);
    await box.pressSequentially('[7, 8]');
    await button(page, 'Recent trees').first().click();
    await expect(page.locator('.recent-trees code')).toHaveText(['[7, 8]', /^\[ \[1, 2\],/]);
  });
}
