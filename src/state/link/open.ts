import { attempt } from '../../search/errors.ts';
import { byHand } from '../../search/orderings/byHand.ts';
import { natural } from '../../search/orderings/fixed.ts';
import { boardAfter, createBoard } from '../../solver/boards.ts';
import { readSize } from '../../solver/newBoard.ts';
import { DEFAULT_SETTINGS } from '../../solver/settings.ts';
import { loadDraft } from '../draft.ts';
import { readHash } from './hash.ts';
import type { Link } from './keys.ts';
import { problemOf } from './problem.ts';

/** Reads an address into a link that its view can show, dropping only what cannot be used. */
export function openLink(hash: string): { link: Link; faults: string[] } {
  const read = readHash(hash);
  const faults = [...read.faults];
  let { link } = read;

  function check(test: () => unknown, fallback: Partial<Link>): void {
    const { error } = attempt(test);
    if (!error) return;
    faults.push(error.message);
    link = { ...link, ...fallback };
  }

  if (link.view === 'trees' || (link.view === 'play' && link.game === 'tree'))
    link = { ...link, view: 'trees', game: 'tree' };
  if (read.usesDraft) {
    link = { ...link, position: loadDraft()?.good ?? null };
    if (link.position === null)
      faults.push(
        'Its tree was too large for a link, and is not saved in this browser. Open the tree’s file instead.',
      );
  }
  check(() => readSize(link.size), { size: DEFAULT_SETTINGS.size });

  // A tree is checked by its view: the editor shows bad text with the fault marked, which beats dropping it.
  if (link.game === 'tree') link = { ...link, moves: [] };
  else if (link.view === 'play' || link.view === 'compare') {
    const afresh = { moves: [], at: null, order: '', step: null, node: null };
    check(() => createBoard(link), { ...afresh, position: null });
    for (let played = 0; played < link.moves.length; played++) {
      const moves = link.moves.slice(0, played + 1).map(({ move }) => move);
      check(() => boardAfter(link, moves), { ...afresh, moves: link.moves.slice(0, played) });
    }
    if (link.order)
      check(() => byHand(boardAfter(link, problemOf(link).moves), natural, link.order), { order: '' });
  }
  return { link, faults };
}
