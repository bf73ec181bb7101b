import { defineConfig } from '@playwright/test';
import { launchOptions } from '../support/chromium.ts';

// The built site is served under a sub-path, as GitHub Pages does. SITE and PORT name another build and port.
const site = process.env.SITE ?? 'dist/app';
const port = process.env.PORT ?? '4187';
const baseURL = `http://127.0.0.1:${port}/course/prunelab/`;

export default defineConfig({
  outputDir: `../../test-results/${port}`,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  workers: 1,
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  use: { baseURL, launchOptions, viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' },
  webServer: {
    command: `npx vite preview --outDir "${site}" --base /course/prunelab/ --host 127.0.0.1 --port ${port} --strictPort`,
    cwd: '../..',
    url: baseURL,
  },
});
