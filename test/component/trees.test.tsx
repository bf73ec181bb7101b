import { cleanup, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { openApp } from '../support/app.tsx';

const shows = (id, text) =>
  waitFor(() => expect(screen.getByTestId(id).textContent).toBe(text), { timeout: 15_000 });
const editor = () => screen.findByLabelText('Tree text', {}, { timeout: 15_000 });
const type = async (value) => fireEvent.change(await editor(), { target: { value } });
const node = (id) => document.querySelector(`[data-id="${id}"]`);

test('redraws as the text changes; bad text keeps itself and the last good tree, across a reload', async () => {
  openApp('#/trees');
  await type('max(min(4, 7), min(2, 9))');
  await shows('value', '4');
  await type('[[4, 7], [2');
  expect(screen.getByRole('alert')).toHaveTextContent(/Line 1, column \d+/);
  await shows('total', '7');

  cleanup();
  openApp('#/trees');
  expect(await editor()).toHaveValue('[[4, 7], [2');
  await shows('total', '7');
});

test('asks which of two things a text means', async () => {
  const user = openApp('#/trees');
  await type('1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16');
  await user.click(
    screen.getAllByRole('button', { name: /4/ }).find((button) => button.closest('[role=alert]')),
  );
  await shows('total', '21');
});

test('edits on the drawing rewrite the text, leave no old cut, and can be undone', async () => {
  const user = openApp('#/trees?position=[[4,7],[2,9]]');
  await shows('pruned', '1');
  fireEvent.click(node('root.1.0'));
  await user.tripleClick(screen.getByRole('textbox', { name: 'Value' }));
  await user.keyboard('12');
  await shows('value', '9');
  expect(document.querySelector('[data-state="pruned"]')).toBeNull();
  expect(await editor()).toHaveValue('[[4, 7], [12, 9]]');

  await user.type(screen.getByRole('textbox', { name: 'Name' }), '<b>x y');
  await waitFor(() => expect(node('root.1.0')).toHaveTextContent('<b>x y'));
  await user.click(screen.getByRole('button', { name: 'Move right' }));
  await waitFor(() => expect(node('root.1.1')).toHaveTextContent('<b>x y'));
  await user.click(screen.getByRole('button', { name: 'Remove' }));
  await shows('total', '6');
  await user.click(screen.getByRole('button', { name: 'Add a child' }));
  await shows('total', '7');
  await user.selectOptions(screen.getByLabelText('Root'), 'MIN');
  await shows('value', '7');

  for (let i = 0; i < 6; i++) await user.click(screen.getByRole('button', { name: 'Undo' }));
  expect(await editor()).toHaveValue('[[4,7],[2,9]]');
  await shows('pruned', '1');
});

// Browsers hold values like these. Add to the list; never change or remove an entry.
test.each([
  ['{"text":"[1, 2]","root":"MIN","branching":null}', '[1, 2]', '1'],
  ['{"text":"1 2 3 [","good":"1 2 3 4","root":"MAX","branching":2}', '1 2 3 [', '3'],
])('the released draft %s opens', async (stored, text, value) => {
  localStorage.setItem('prunelab.draft.v1', stored);
  openApp('#/trees');
  await shows('value', value);
  expect(await editor()).toHaveValue(text);
});

test('a link’s tree wins over the draft, and a damaged draft is ignored', async () => {
  localStorage.setItem('prunelab.draft.v1', '{"text":"[1, 2]","root":"MIN","branching":null}');
  openApp('#/trees?position=[5,6]');
  await shows('value', '6');
  cleanup();
  localStorage.setItem('prunelab.draft.v1', '{"text":7');
  openApp('#/trees');
  await shows('value', '3');
});

test('forgetting the branching asks again, instead of reading on with the old one', async () => {
  const user = openApp(`#/trees?branching=2&position=${Array.from({ length: 16 }, (_, i) => i).join('+')}`);
  await shows('total', '31');
  await user.click(screen.getByRole('button', { name: /Forget the branching/ }));
  expect(screen.getByRole('alert')).toBeVisible();
  expect(screen.getByText(/last tree that could be read/)).toBeVisible();
});

test('a draft that was left before it was read is drawn on return', async () => {
  localStorage.setItem(
    'prunelab.draft.v1',
    '{"text":"[8, 9]","good":"[1, 2]","root":"MAX","branching":null}',
  );
  openApp('#/trees');
  await shows('value', '9');
});

test('deepening draws the deepest tree that can be typed', async () => {
  openApp(`#/trees?ordering=deepening&step=3&position=${'['.repeat(500)}1${']'.repeat(500)}`);
  expect(await screen.findByText(/This round looks 1 ply ahead/, {}, { timeout: 30_000 })).toBeVisible();
});

test.each(['x../.o./...', '[[1, 0, 0], [0, -1, 0], [0, 0, 0]]'])(
  'the board %s leads to its game tree',
  async (text) => {
    openApp('#/trees');
    await type(text);
    expect(screen.getByRole('link', { name: 'See its game tree' })).toHaveAttribute(
      'href',
      '#/play?position=X...O....&opponent=none',
    );
  },
);
