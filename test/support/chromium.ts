import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from '@playwright/test';
import { onPath } from './programs.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Chromium from the CHROMIUM setting or the PATH; failing those, it is installed. Debian's package is the first name. */
function findChromium(names) {
  const found = process.env.CHROMIUM || onPath(names) || [chromium.executablePath()].find(existsSync);
  if (found) return found;

  const run = (program, ...args) => execFileSync(program, args, { stdio: 'inherit' });
  if (process.getuid?.() === 0 && onPath(['apt-get'])) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', names[0]);
    return onPath(names);
  }
  run(
    process.execPath,
    createRequire(import.meta.url).resolve('@playwright/test/cli'),
    'install',
    'chromium',
  );
  return chromium.executablePath();
}

const optionsFor = (names) => ({
  get executablePath() {
    return findChromium(names);
  },
  args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
});

/** The browser as people have it, for measuring. */
export const launchOptions = optionsFor(NAMES);

/** For testing. The headless shell is the same engine without the browser's window, and opens a page in half the time. */
export const quickLaunchOptions = optionsFor(['chromium-headless-shell', ...NAMES]);
