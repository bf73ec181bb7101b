import { defineConfig } from '@playwright/test';
import { quickLaunchOptions } from '../support/chromium.ts';
import { BASE } from '../support/serve.ts';
import { PORT } from './site.ts';

export default defineConfig({
  globalSetup: './site.ts',
  outputDir: `../../test-results/${PORT}`,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  workers: 2,
  fullyParallel: true,
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  use: {
    baseURL: `http://127.0.0.1:${PORT}${BASE}`,
    launchOptions: { ...quickLaunchOptions },
    viewport: { width: 1366, height: 768 },
    // Drawing the frames of transitions is much of a test's cost. The tests that bear on them turn them on.
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  },
});
