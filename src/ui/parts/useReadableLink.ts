import { useMemo } from 'react';
import { attempt, InputError } from '../../base/errors.ts';
import { createGame, treeOf } from '../../library/games.ts';
import { DEFAULT_SETTINGS } from '../../library/settings.ts';
import { byHand } from '../../search/orderings/byHand.ts';
import { natural } from '../../search/orderings/fixed.ts';
import type { Link } from '../../state/link/keys.ts';
import { NO_TREE } from '../../state/link/open.ts';

export interface ReadableLink {
  readonly link: Link;
  /** Why the link's tree was replaced by the usual first one. */
  readonly treeError?: InputError;
  /** Why its order was dropped. */
  readonly orderError?: InputError;
}

/** The link, less a tree that does not read or an order that does not fit, so that there is always a search to show. */
export function useReadableLink(link: Link): ReadableLink {
  const { game, position, branching, root, order } = link;
  const { treeError, orderError } = useMemo((): Omit<ReadableLink, 'link'> => {
    if (game !== 'tree') return {};
    if (position === NO_TREE) return { treeError: new InputError('syntax', 'The link brings no tree.') };
    const settings = { ...DEFAULT_SETTINGS, game, position, branching, root };
    const { error } = attempt(() => treeOf(settings));
    if (error || order === '') return { treeError: error };
    return { orderError: attempt(() => byHand(createGame(settings), natural, order)).error };
  }, [game, position, branching, root, order]);

  if (treeError) return { link: { ...link, position: null, branching: null, order: '' }, treeError };
  return { link: orderError ? { ...link, order: '' } : link, orderError };
}
