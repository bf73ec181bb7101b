import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveSite } from '../support/serve.ts';
import { button, expect, expectFigure, test as base } from './fixtures.ts';
import { SITE } from './site.ts';

/** A copy of the site on a server of its own, which the test can redeploy or switch off. */
const test = base.extend({
  site: async ({ context: _context }, run, { outputDir }) => {
    const folder = join(outputDir, 'site');
    cpSync(SITE, folder, { recursive: true });
    const { address, stop } = await serveSite(folder);
    await run({ address, stop, file: (name) => join(folder, name) });
    stop();
  },
});
test.use({ serviceWorkers: 'allow' });

async function visit(page, address) {
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

test('after one visit every view opens with no server, and the checker once it has been used', async ({
  page,
  site,
}) => {
  test.slow();
  async function checkStarter() {
    await page.goto(`${site.address}#/exercise?task=5`);
    await button(page, /^Check/)
      .first()
      .click();
    await expect(page.getByText(/not written/i).first()).toBeVisible({ timeout: 90_000 });
  }
  await visit(page, site.address);
  await expect(page.getByText('A new version')).toHaveCount(0);
  await checkStarter();
  site.stop();
  await page.goto('about:blank');

  for (const [hash, visited] of [
    ['', '18,297'],
    ['?from=mail#/trees', '11'],
    ['#/compare?position=X...O....', '844'],
  ]) {
    await page.goto(site.address + hash);
    await expectFigure(page, 'visited', visited);
  }
  await checkStarter();
});

test('a new deployment waits for the user’s click, and then arrives whole with the game kept', async ({
  page,
  site,
}) => {
  await visit(page, `${site.address}#/play?moves=4,0`);
  appendFileSync(site.file('index.html'), '<meta name="deployment" content="second">');
  writeFileSync(
    site.file('sw.js'),
    readFileSync(site.file('sw.js'), 'utf8').replace(/(index\.html["`],revision:["`])/, '$1second'),
  );

  await page.reload();
  await expect(page.getByText('A new version of Prunelab is ready.')).toBeVisible();
  await expect(page.locator('meta[name=deployment]')).toHaveCount(0);
  await button(page, 'Reload').click();
  await expect(page.locator('meta[name=deployment]')).toHaveCount(1);
  await expect(button(page, 'row 1, column 1, O')).toBeVisible();
});
