import { defaultLink, type Link, type View } from './keys.ts';
import { pliesBeforeSearch, settingsOf } from './problem.ts';
import { lastLinkOf } from './store.ts';

/** Where a view's tab leads from the current link. */
export function linkToView(view: View, from: Link): Link {
  if (view === from.view) return from;
  if (view === 'compare' && (from.view === 'play' || from.view === 'trees')) {
    const moves = from.moves.slice(0, pliesBeforeSearch(from)).map(({ move }) => ({ move }));
    return { ...defaultLink(view), ...settingsOf(from), algorithm: 'alphabeta', ordering: 'natural', moves };
  }
  // A course has one set of conventions, so they come along.
  const { cutoff, bounds, window } = from;
  return { ...lastLinkOf(view), cutoff, bounds, window, present: false };
}
