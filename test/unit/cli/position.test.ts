import { expect, test } from 'vitest';
import { attempt } from '../../../src/base/errors.ts';
import { hintAtTree } from '../../../src/cli/position.ts';
import { createGame } from '../../../src/library/games.ts';
import { DEFAULT_SETTINGS } from '../../../src/library/settings.ts';

test.each([
  ['[[3, 12, 8], [2, 4, 6]', true],
  ['[[3, 12, 8],\n [2, 4, 6,\n [14, 5, 2]]', true],
  ['[[1, 0], [0, 1]', true],
  ['max(min(3, 12), min(2, 4)', true],
  ['XO?......', false],
  ['XXX......', false],
])('the error for %j speaks of --game tree: %s', (position, hints) => {
  const settings = { ...DEFAULT_SETTINGS, position };
  const { error } = attempt(() => createGame(settings));
  expect(hintAtTree(error, settings).message.includes('--game tree')).toBe(hints);
});
