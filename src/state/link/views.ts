import { defaultLink, type Link, type View } from './keys.ts';
import { pliesBeforeSearch, settingsOf } from './problem.ts';
import { lastLinkOf } from './store.ts';

const movesToSearch = (link: Link): Link['moves'] =>
  link.moves.slice(0, pliesBeforeSearch(link)).map(({ move }) => ({ move }));

function isSamePosition(one: Link, other: Link): boolean {
  const describe = (link: Link): string =>
    JSON.stringify([
      link.game,
      link.position,
      link.size,
      link.root,
      link.branching,
      link.take,
      link.misere,
      movesToSearch(link),
    ]);
  return describe(one) === describe(other);
}

/** What a view takes over from the one that is left. */
function broughtAlong(from: Link, to: Link): Partial<Link> {
  // The lesson has no settings to give or take.
  if (from.view === 'learn' || to.view === 'learn') return {};
  // Compare has worked on that view's search. An order set by hand means nothing without its ordering and depth.
  if (from.view === 'compare' && (to.view === 'play' || to.view === 'trees') && isSamePosition(from, to))
    return { ...settingsOf(from), algorithm: from.order === to.order ? to.algorithm : from.algorithm };
  // A course has one set of conventions.
  const { cutoff, bounds, window } = from;
  return { cutoff, bounds, window };
}

/** Where a view's tab leads from the current link. */
export function linkToView(view: View, from: Link): Link {
  if (view === from.view) return from;
  if (view === 'compare' && (from.view === 'play' || from.view === 'trees'))
    return { ...defaultLink(view), ...settingsOf(from), algorithm: 'alphabeta', moves: movesToSearch(from) };

  const last = lastLinkOf(view);
  const link = { ...last, ...broughtAlong(from, last), present: false };
  const isSameSearch = JSON.stringify(settingsOf(link)) === JSON.stringify(settingsOf(last));
  return isSameSearch ? link : { ...link, step: null, node: null };
}
