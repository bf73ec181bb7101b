import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const require = createRequire(import.meta.url);

const STARTER = new URL('../../public/tictactoe_starter.py', import.meta.url);

/** Each file's type, by its name on the site. The modules are `.js` there: many servers do not know `.mjs`. */
const CONTENT_TYPES: Record<string, string> = {
  'pyodide.js': 'text/javascript',
  'pyodide.asm.js': 'text/javascript',
  'pyodide.asm.wasm': 'application/wasm',
  'pyodide-lock.json': 'application/json',
  'python_stdlib.zip': 'application/zip',
};

function pathOf(file: string): string {
  return require.resolve(`pyodide/${file.replace(/\.js$/, '.mjs')}`);
}

/**
 * Hosts Pyodide under the site itself, at `pyodide/<version>/`, so that a check contacts nobody else.
 * The version in the path lets the files be cached for good.
 */
export function pyodide(): Plugin {
  const { version } = require('pyodide/package.json') as { version: string };
  const folder = `pyodide/${version}/`;
  const files = Object.keys(CONTENT_TYPES);
  // A compressing server's Content-Length is not the number of bytes read, so progress needs these.
  const sizes = Object.fromEntries(files.map((file) => [file, statSync(pathOf(file)).size]));

  return {
    name: 'prunelab:pyodide',
    config: () => ({
      define: {
        PYODIDE_FILES: JSON.stringify({ folder, sizes }),
        // The editor opens with this file, and Vite does not let code import from public/.
        STARTER_CODE: JSON.stringify(readFileSync(STARTER, 'utf8').replaceAll('\r\n', '\n')),
      },
    }),

    configureServer(server): void {
      for (const file of files) {
        server.middlewares.use(`/${folder}${file}`, (_request, response) => {
          response.setHeader('Content-Type', CONTENT_TYPES[file]);
          response.end(readFileSync(pathOf(file)));
        });
      }
    },

    generateBundle(): void {
      for (const file of files) {
        this.emitFile({ type: 'asset', fileName: folder + file, source: readFileSync(pathOf(file)) });
      }
    },
  };
}
