// Follows docs/adding-a-game.md for a game that has no board.
import { screen, waitFor } from '@testing-library/react';
import { afterAll, expect, test } from 'vitest';
import { solve } from '../../src/index.ts';
import { GAMES } from '../../src/library/games.ts';
import { ORDERING_NAMES } from '../../src/search/orderings/registry.ts';
import { openApp } from '../support/app.tsx';
import { Matches } from '../support/matches.ts';

GAMES.matches = { title: 'Matches', create: ({ position }) => new Matches(Number(position ?? 7)) };
afterAll(() => {
  delete GAMES.matches;
});

const SLOW = { timeout: 15_000 };

test.each(ORDERING_NAMES)('the library solves it under %s', (ordering) => {
  const settings = { game: 'matches', ordering, table: true, symmetry: true };
  expect(solve({ ...settings, position: '8' })).toMatchObject({ value: 1, move: 1, plies: 5 });
  expect(solve({ ...settings, position: '6' })).toMatchObject({ value: -1, exact: true, plies: 4 });
});

test('it is offered, played against the engine and drawn', async () => {
  const user = openApp();
  await user.selectOptions(screen.getByRole('combobox', { name: 'Game' }), 'Matches');
  await user.click(await screen.findByRole('button', { name: 'take 2' }, SLOW));
  await screen.findByText('MIN played take 2. MAX to move.', {}, SLOW);
  expect(screen.getByRole('group', { name: 'Position' })).toHaveTextContent('3 left');
  expect(screen.getAllByRole('treeitem').length).toBeGreaterThan(3);
});

test('its orderings are compared', async () => {
  openApp('#/compare?game=matches');
  const { visited } = solve({ game: 'matches', ordering: 'fewest' });
  await waitFor(
    () =>
      expect(document.querySelector('[data-ordering=fewest] .visited')).toHaveTextContent(String(visited)),
    SLOW,
  );
});
