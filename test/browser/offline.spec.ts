import { appendFileSync, cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quickLaunchOptions } from '../support/chromium.ts';
import { serveSite } from '../support/serve.ts';
import { button, expect, expectFigure, PHONE, test as base, watchForFaults } from './fixtures.ts';
import { SITE } from './site.ts';

/** A copy of the site on a server of its own, which the test can redeploy, make misbehave or switch off. */
const test = base.extend({
  site: async ({ context: _context }, run, { outputDir }) => {
    const folder = join(outputDir, 'site');
    cpSync(SITE, folder, { recursive: true });
    const site = {
      file: (name) => join(folder, name),
      answer: (_request, _response) => {},
      ...(await serveSite(folder, 0, (request, response) => site.answer(request, response))),
    };
    await run(site);
    site.stop();
  },
});
test.use({ serviceWorkers: 'allow' });

const READY = 'Ready to use offline.';
const UPDATE = 'A new version of Prunelab is ready.';

const isKept = () => {
  const { state, scriptURL } = navigator.serviceWorker.controller ?? {};
  return state === 'activated' && scriptURL === new URL('sw.js', location.href).href;
};

async function visit(page, address) {
  await page.goto(address);
  await page.waitForFunction(isKept);
}

function redeploy(site) {
  appendFileSync(site.file('index.html'), '<meta name="deployment" content="second">');
  const worker = readFileSync(site.file('sw.js'), 'utf8');
  writeFileSync(site.file('sw.js'), worker.replace(/(","url":"index\.html")/, 'second$1'));
}

async function expectEveryView(page, address) {
  for (const [hash, visited] of [
    ['', '18,297'],
    ['?from=mail#/trees', '11'],
    ['#/compare?position=X...O....&panel=try', '844'],
  ]) {
    await page.goto(address + hash);
    await expectFigure(page, 'visited', visited);
  }
}

async function checkStarter(page, address) {
  await page.goto(`${address}#/exercise?task=5`);
  await button(page, /^Check/)
    .first()
    .click();
  await expect(page.getByText(/not written/i).first()).toBeVisible({ timeout: 90_000 });
}

const cachedFiles = (page) =>
  page.evaluate(async () => {
    const lists = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return lists.flat().map(({ url }) => url);
  });

const pythonFiles = () =>
  readdirSync(SITE, { recursive: true }).filter((name) => /^pyodide\/.+\/./.test(name));

test('after a restart of the browser with no server, every view opens, and the checker once it has been used', async ({
  playwright,
  faults,
  site,
}, { outputDir }) => {
  test.slow();
  async function inBrowser(act) {
    const options = { ...quickLaunchOptions, serviceWorkers: 'allow' };
    const context = await playwright.chromium.launchPersistentContext(join(outputDir, 'profile'), options);
    try {
      await watchForFaults(context, faults);
      await act(await context.newPage());
    } finally {
      await context.close();
    }
  }
  await inBrowser(async (page) => {
    await visit(page, site.address);
    await expect(page.getByText(UPDATE)).toHaveCount(0);
    await checkStarter(page, site.address);
    const python = pythonFiles().map((name) => site.address + name);
    await expect.poll(() => cachedFiles(page)).toEqual(expect.arrayContaining(python));
  });
  site.stop();
  await inBrowser(async (page) => {
    await expectEveryView(page, site.address);
    await page.reload();
    await expectFigure(page, 'visited', '844');
    await checkStarter(page, site.address);
  });
});

async function expectAboveTheView(page, text) {
  const notice = await page.getByRole('status').filter({ hasText: text }).boundingBox();
  expect(notice.y + notice.height).toBeLessThanOrEqual((await page.getByRole('main').boundingBox()).y);
}

test('the first visit says when the copy is ready, above the view, and a host that refuses .py is no obstacle', async ({
  page,
  site,
  allowError,
}) => {
  allowError(/403.*\.py/);
  site.answer = ({ url }, response) => url.endsWith('.py') && response.writeHead(403).end();
  await page.goto(site.address);
  await expectAboveTheView(page, READY);
  site.stop();
  await page.goto('about:blank');
  await expectEveryView(page, site.address);
  await expect(page.getByText(READY)).toHaveCount(0);
});

test('a new deployment waits for the user’s click, and then arrives whole with the game kept', async ({
  page,
  site,
}) => {
  await visit(page, `${site.address}#/play?moves=4,0`);
  redeploy(site);
  await page.reload();
  await expectAboveTheView(page, UPDATE);
  await page.setViewportSize(PHONE);
  await expectAboveTheView(page, UPDATE);

  for (const key of ['present=true', 'embed=board']) {
    await page.goto(`${site.address}#/play?moves=4,0&${key}`);
    await expect(page.getByText(UPDATE)).toHaveCount(0);
    await page.goto(`${site.address}#/play?moves=4,0`);
    await expect(page.getByText(UPDATE)).toBeVisible();
  }
  await expect(page.locator('meta[name=deployment]')).toHaveCount(0);
  await button(page, 'Reload').click();
  await expect(page.locator('meta[name=deployment]')).toHaveCount(1);
  await expect(button(page, 'row 1, column 1, O')).toBeVisible();
});

test('a copy leaves alone the files of a copy in a folder below it', async ({ page, site }) => {
  cpSync(SITE, site.file('last-year'), { recursive: true });
  const nested = `${site.address}last-year/`;
  await visit(page, nested);
  await visit(page, site.address);
  for (const name of await page.evaluate(() => caches.keys())) expect(name).toContain(site.address);
  site.stop();
  await expectEveryView(page, nested);
});

test('a bad reply for one of Python’s files is not kept', async ({ page, site }) => {
  const [script, wasm] = [/js$/, /wasm$/].map((ending) => pythonFiles().find((name) => ending.test(name)));
  const download = (name) =>
    page.evaluate(async (url) => {
      const response = await fetch(url);
      return [response.headers.get('Content-Type'), (await response.blob()).size];
    }, name);
  await visit(page, site.address);

  for (const [name, type, spoil] of [
    [script, 'application/octet-stream', (bytes) => bytes],
    [script, 'text/html', () => '<h1>Log in</h1>'],
    [wasm, 'application/wasm', (bytes) => bytes.subarray(0, 1000)],
  ]) {
    const body = spoil(readFileSync(site.file(name)));
    site.answer = (_request, response) =>
      response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'max-age=600' }).end(body);
    expect(await download(name)).toEqual([type, body.length]);
  }
  site.answer = () => {};
  const kept = [script, wasm].map((name) => site.address + name);
  const sound = [
    ['text/javascript', readFileSync(site.file(script)).length],
    ['application/wasm', readFileSync(site.file(wasm)).length],
  ];
  expect([await download(script), await download(wasm)]).toEqual(sound);
  await expect.poll(() => cachedFiles(page)).toEqual(expect.arrayContaining(kept));
  site.stop();
  expect([await download(script), await download(wasm)]).toEqual(sound);
});

test('an embed works in a page of another origin, and shows no news', async ({ page, site }, {
  outputDir,
}) => {
  const folder = join(outputDir, 'course');
  mkdirSync(folder);
  writeFileSync(
    join(folder, 'index.html'),
    `<!doctype html><link rel="icon" href="data:,">
     <iframe src="${site.address}#/trees?position=[[3,12],[2,4]]&embed=tree" width="960" height="600"></iframe>`,
  );
  const course = await serveSite(folder);
  try {
    await page.goto(course.address);
    const [frame] = page.mainFrame().childFrames();
    await expectFigure(frame, 'visited', '6');
    await frame.waitForFunction(isKept);
    expect(await frame.locator('.notice').count()).toBe(0);
    await button(frame, /^Next cut-off/).click();
    await expect(frame.getByText(/MIN can hold this/).first()).toBeVisible();
  } finally {
    course.stop();
  }
});

test.describe('with no offline copy', () => {
  test.use({ serviceWorkers: 'block' });

  for (const ending of ['js', 'css']) {
    test(`"Try again" recovers a view whose ${ending} failed to load`, async ({ page, site, allowError }) => {
      allowError(/503|dynamically imported module|Unable to preload/);
      await page.goto(`${site.address}#/play?moves=4,0`);
      await expect(button(page, 'row 1, column 1, O')).toBeVisible();
      const down = new RegExp(`^/$|CompareView.*\\.${ending}$`);
      site.answer = ({ url }, response) => down.test(url) && response.writeHead(503).end();
      await page.getByRole('link', { name: 'Compare' }).click();
      await button(page, 'Try again').click();
      await expect(page.getByRole('alert')).toContainText('still out of reach');

      site.answer = () => {};
      await button(page, 'Try again').click();
      await expect(page.locator('[data-ordering=natural]')).toBeVisible();
      expect(page.url()).toContain('moves=4,0');
    });
  }
});
