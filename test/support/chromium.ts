import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const onPath = (names) =>
  names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

/** Chromium from the CHROMIUM setting or the PATH; failing those, it is installed. */
function findChromium() {
  const found = process.env.CHROMIUM || onPath(NAMES) || [chromium.executablePath()].find(existsSync);
  if (found) return found;

  const run = (program, ...args) => execFileSync(program, args, { stdio: 'inherit' });
  if (process.getuid?.() === 0 && onPath(['apt-get'])) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', 'chromium');
    return onPath(NAMES);
  }
  run(
    process.execPath,
    createRequire(import.meta.url).resolve('@playwright/test/cli'),
    'install',
    'chromium',
  );
  return chromium.executablePath();
}

export const launchOptions = {
  executablePath: findChromium(),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
};
