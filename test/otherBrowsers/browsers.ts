// Playwright drives only its own builds of Firefox and WebKit. These drive Debian's, behind one small interface.
// Elements are named by XPath, and no method waits for one.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { launch } from 'puppeteer-core';
import { vi } from 'vitest';
import { onPath } from '../support/programs.ts';

const WINDOW = { width: 1366, height: 900 };

function program(name) {
  const path = onPath([name]);
  if (!path) throw new Error(`${name} is not on the PATH. See docs/testing.md.`);
  return path;
}

/** Over WebDriver BiDi. */
export async function startFirefox() {
  const browser = await launch({
    browser: 'firefox',
    executablePath: program('firefox-esr'),
    defaultViewport: WINDOW,
    timeout: 120_000,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  return {
    open: (address) => page.goto(address),
    evaluate: (script, argument) => page.evaluate(script, argument),
    click: (xpath) => page.click(`xpath/${xpath}`),
    type: (xpath, text) => page.type(`xpath/${xpath}`, text),
    close: () => browser.close(),
  };
}

/** The WebDriver standard gives an element's id under this key. */
const ELEMENT_ID = 'element-6066-11e4-a52e-4f735466cecf';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Over classic WebDriver, which is JSON over HTTP. It needs a display, such as `xvfb-run` gives. */
export async function startWebKit() {
  const port = await freePort();
  const driver = spawn(program('WebKitWebDriver'), ['--host=127.0.0.1', `--port=${port}`], {
    stdio: 'ignore',
    // Without a graphics card, drawing in software is quicker than emulating one.
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }

  try {
    await vi.waitFor(() => send('GET', '/status'), 60_000);
    const { sessionId } = await send('POST', '/session', { capabilities: {} });
    const command = (path, body = {}) => send('POST', `/session/${sessionId}/${path}`, body);
    const find = async (xpath) => (await command('element', { using: 'xpath', value: xpath }))[ELEMENT_ID];
    return {
      open: (url) => command('url', { url }),
      evaluate: (script, argument) =>
        command('execute/sync', { script: `return (${script})(...arguments)`, args: [argument] }),
      click: async (xpath) => command(`element/${await find(xpath)}/click`),
      type: async (xpath, text) => command(`element/${await find(xpath)}/value`, { text }),
      close: () => send('DELETE', `/session/${sessionId}`).finally(() => driver.kill()),
    };
  } catch (error) {
    driver.kill();
    throw error;
  }
}
