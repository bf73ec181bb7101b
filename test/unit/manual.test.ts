import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { manualFiles, manualPage } from '../../src/build/manual.ts';

test('links lead to the pages, the site’s files and the app; source code is only named', () => {
  const page = manualPage(
    '# A `b`\n\n[one](links.md#the-search) [two](../README.md) [three](../public/icon.svg) [four](#/learn) ' +
      '[`five`](../src/search/game.ts) [six](https://example.org/a.md) ![seven](x.png) `<script>`',
    'docs/a.md',
  );
  const main = page.slice(page.indexOf('<main>'));
  expect([...main.matchAll(/(?:href|src)="(.*?)"/g)].map(([, address]) => address)).toEqual([
    'links.html#the-search',
    'index.html',
    '../icon.svg',
    '../#/learn',
    'https://example.org/a.md',
    'x.png',
  ]);
  expect(main).toContain(' <code>five</code> ');
  expect(page).toContain('<title>A b · Manual</title>');
  expect(page).not.toContain('<script');
});

test('every link and picture in the manual arrives', () => {
  const files = manualFiles();
  const arrives = (address, from) => {
    const [path, anchor] = address.split('#');
    if (path.startsWith('../')) return existsSync(`public/${path.slice(3)}`);
    const target = files.get(path || from);
    return target !== undefined && (!anchor || target.includes(`id="${decodeURIComponent(anchor)}"`));
  };
  const links = [...files]
    .filter(([name]) => name.endsWith('.html'))
    .flatMap(([name, page]) =>
      [...page.matchAll(/(?:href|src)="(?!https?:)(.*?)"/g)].map(([, to]) => [to, name]),
    );
  expect(links.length).toBeGreaterThan(files.size);
  expect(links.filter(([to, from]) => !arrives(to, from))).toEqual([]);
});
