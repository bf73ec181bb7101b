import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

export const LICENCE_FILE = 'licences.txt';

const fileOf = (name: string, file: string): string =>
  readFileSync(new URL(`../../node_modules/${name}/${file}`, import.meta.url), 'utf8');

const PYODIDE = `Pyodide is shipped unchanged in pyodide/, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide

It contains Python and its standard library, copyright Python Software Foundation, under the Python Software
Foundation License: https://docs.python.org/3/license.html`;

/** What reaches the site by other ways than the bundler. */
export const siteNotices = (): Record<string, string> => ({
  'Inter (the typeface)': fileOf('@fontsource-variable/inter', 'LICENSE'),
  'Workbox (the service worker)': fileOf('workbox-core', 'LICENSE'),
  Pyodide: PYODIDE,
});

type Person = string | { readonly name: string };

/** For a package that names its licence and its authors, but ships no text. */
function missingText(name: string, licence: string): string {
  if (licence !== 'MIT') throw new Error(`${name} ships no text for its licence, ${licence}. Add it here.`);
  const { author, authors = [author] } = JSON.parse(fileOf(name, 'package.json')) as {
    author: Person;
    authors?: Person[];
  };
  const holders = authors.map((person) => (typeof person === 'string' ? person : person.name));
  // The terms are the same in every MIT licence.
  const other = fileOf('react', 'LICENSE');
  return `Copyright (c) ${holders.join(', ')}\n\n${other.slice(other.indexOf('Permission')).trim()}`;
}

const EMPTY_SECTION = /^## (\S+) - \S+ \((.+)\)$(?=\s*(?:^## |(?![^])))/gm;

/** Vite lists the licences of the modules that it bundles. This fills the gaps in that list, and adds `notices`. */
export function completeLicences(notices: Record<string, string> = {}): Plugin {
  return {
    name: 'prunelab:licences',
    writeBundle({ dir }): void {
      const file = join(dir!, LICENCE_FILE);
      const listed = readFileSync(file, 'utf8').replace(
        EMPTY_SECTION,
        (heading, name: string, licence: string) => `${heading}\n\n${missingText(name, licence)}`,
      );
      const others = Object.entries(notices).map(([name, text]) => `\n## ${name}\n\n${text.trim()}\n`);
      writeFileSync(file, listed + others.join(''));
    },
  };
}
