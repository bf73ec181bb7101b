import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

/** Every test also fails on an uncaught error, or on a request to another host. */
export const test = base.extend({
  page: async ({ page }, run) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    await page.context().route(
      (url) => url.protocol.startsWith('http') && url.hostname !== '127.0.0.1',
      (route) => {
        faults.push(`requested ${route.request().url()}`);
        return route.abort();
      },
    );
    await run(page);
    expect(faults).toEqual([]);
  },
});

export { expect };

export const PHONE = { width: 390, height: 844 };

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 160)).join(' | ')}`),
  ).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth),
  ).toBe(0);
}

export const expectFigure = (page, id, text) => expect(page.getByTestId(id)).toHaveText(text);

export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
