// The link is the app's state: every view reads it from here, and the address bar follows.
import { create } from 'zustand';
import { goodText } from '../draft.ts';
import { dismiss, notify } from '../notices.ts';
import { keepTree, recentTrees } from '../recentTrees.ts';
import { fitsInLink, writeHash } from './hash.ts';
import { defaultLink, type Link, type View } from './keys.ts';
import { openLink } from './open.ts';

export const useLink = create<Link>(() => defaultLink('play'));

/** Where each view was left, so that its tab leads back there. */
const lastLinks = new Map<View, Link>();

export const lastLinkOf = (view: View): Link => lastLinks.get(view) ?? defaultLink(view);

/** Safari refuses more than 100 changes of address in 30 seconds, and playback makes far more. */
const MS_BETWEEN_REWRITES = 350;
let cooling: ReturnType<typeof setTimeout> | undefined;
let addressIsBehind = false;

function writeAddress(method: 'pushState' | 'replaceState'): void {
  addressIsBehind = false;
  const hash = writeHash(useLink.getState());
  try {
    if (hash !== location.hash) history[method](null, '', hash);
  } catch {
    // A sandboxed frame may forbid it. The app works on without.
  }
}

function catchUp(): void {
  if (addressIsBehind) writeAddress('replaceState');
}

function rewriteSoon(): void {
  addressIsBehind = true;
  if (cooling !== undefined) return;
  catchUp();
  cooling = setTimeout(() => {
    cooling = undefined;
    if (addressIsBehind) rewriteSoon();
  }, MS_BETWEEN_REWRITES);
}

/** The address can only name a tree that is too large for it, so a reload must find that tree in storage. */
function keepIfTooLarge(link: Link): void {
  const { game, position: text, root, branching, embed } = link;
  if (game !== 'tree' || text === null || embed !== null || fitsInLink(link)) return;
  if (!recentTrees().some((tree) => goodText(tree) === text)) keepTree({ text, root, branching });
}

function set(link: Link): void {
  if (link.position !== useLink.getState().position) keepIfTooLarge(link);
  lastLinks.set(link.view, link);
  useLink.setState(link, true);
}

/** A change that Back undoes. */
export function navigate(change: Partial<Link>): void {
  catchUp();
  dismiss('link');
  set({ ...useLink.getState(), ...change });
  writeAddress('pushState');
}

/** A change too small for the history, such as a step. */
export function amend(change: Partial<Link>): void {
  set({ ...useLink.getState(), ...change });
  rewriteSoon();
}

/** A step or a selection belongs to one search, and means nothing in the next. */
const NEW_SEARCH = { step: null, node: null } as const;
/** An order set by hand belongs to one position. */
export const NEW_POSITION = { ...NEW_SEARCH, order: '' } as const;

export const changeSearch = (change: Partial<Link>): void => navigate({ ...NEW_SEARCH, ...change });

function readAddress(): void {
  addressIsBehind = false;
  const { link, faults } = openLink(location.hash);
  set(link);
  dismiss('link');
  if (faults.length > 0) {
    notify({
      topic: 'link',
      tone: 'problem',
      text: `Part of this link could not be used. ${faults.slice(0, 3).join(' ')}`,
    });
  }
}

export function followAddress(): void {
  readAddress();
  addEventListener('hashchange', readAddress);
  // Before anything that may leave the page or follow a link.
  for (const event of ['beforeunload', 'pagehide', 'pointerdown', 'blur']) addEventListener(event, catchUp);
}
