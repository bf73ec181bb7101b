import react from '@vitejs/plugin-react';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { LICENCE_FILE, otherLicences } from './src/build/licences.ts';
import { pyodide } from './src/build/pyodide.ts';

/** Writes the service worker that state/offline.ts installs. */
const offline = VitePWA({
  registerType: 'prompt',
  injectRegister: false,
  manifest: false,
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,woff2,py,txt}'],
    // Python is 13 MB, and most visitors never need it. It is kept once it has been used.
    globIgnores: ['pyodide/**'],
    runtimeCaching: [
      {
        urlPattern: /\/pyodide\//,
        handler: 'CacheFirst',
        options: { cacheName: 'prunelab-python', expiration: { maxEntries: 12 } },
      },
    ],
    clientsClaim: true,
    navigateFallback: null,
    ignoreURLParametersMatching: [/.*/],
    inlineWorkboxRuntime: true,
  },
});

const app: ViteUserConfig = {
  // A relative base lets the site stand under any path, as GitHub Pages needs.
  base: './',
  plugins: [react(), pyodide(), otherLicences(), offline],
  worker: { format: 'es' },
  build: { outDir: 'dist/app', modulePreload: { polyfill: false }, license: { fileName: LICENCE_FILE } },
  test: {
    testTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/unit/**/*.test.ts'] } },
      { extends: true, test: { name: 'built', include: ['test/built/*.test.ts'] } },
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
    license: { fileName: LICENCE_FILE },
    rolldownOptions: { input: { index: 'src/index.ts', prunelab: 'src/cli/main.ts' } },
  },
};

export default defineConfig(({ mode }) => (mode === 'library' ? library : app));
