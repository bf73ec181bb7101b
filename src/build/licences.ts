import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

export const LICENCE_FILE = 'licences.txt';

const licenceOf = (name: string): string =>
  readFileSync(new URL(`../../node_modules/${name}/LICENSE`, import.meta.url), 'utf8');

const PYODIDE = `Pyodide is shipped unchanged in pyodide/, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide

It contains Python and its standard library, copyright Python Software Foundation, under the Python Software
Foundation License: https://docs.python.org/3/license.html`;

/** Vite lists the licences of the modules that it bundles. This adds what reaches the site by other ways. */
export function otherLicences(): Plugin {
  return {
    name: 'prunelab:licences',
    writeBundle({ dir }): void {
      const notices = {
        'Inter (the typeface)': licenceOf('@fontsource-variable/inter'),
        'Workbox (the service worker)': licenceOf('workbox-core'),
        Pyodide: PYODIDE,
      };
      appendFileSync(
        join(dir!, LICENCE_FILE),
        Object.entries(notices)
          .map(([name, text]) => `\n## ${name}\n\n${text.trim()}\n`)
          .join(''),
      );
    },
  };
}
