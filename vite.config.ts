import react from '@vitejs/plugin-react';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { pyodide } from './src/build/pyodide.ts';

const app: ViteUserConfig = {
  // A relative base lets the site stand under any path, as GitHub Pages needs.
  base: './',
  plugins: [react(), pyodide()],
  worker: { format: 'es' },
  build: { outDir: 'dist/app' },
  test: {
    testTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/unit/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'component',
          include: ['test/component/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: 'test/support/jsdom.ts',
        },
      },
    ],
  },
};

/** The library and the command, with their dependencies bundled in, so that installing pulls in nothing. */
const library: ViteUserConfig = {
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist/lib',
    rolldownOptions: { input: { index: 'src/index.ts', prunelab: 'src/cli/main.ts' } },
  },
};

export default defineConfig(({ mode }) => (mode === 'library' ? library : app));
