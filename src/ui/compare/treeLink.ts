import type { SearchSettings } from '../../search/settings.ts';
import { hashFor } from '../../state/link/hash.ts';
import type { Link } from '../../state/link/keys.ts';
import { pliesBeforeSearch, settingsOf } from '../../state/link/problem.ts';

/** The address at which one search of the compared position is drawn and can be stepped. Nobody moves there. */
export function treeLink(link: Link, variant: Partial<SearchSettings>): string {
  const settings = { ...settingsOf(link), algorithm: 'alphabeta', order: '', ...variant } as const;
  if (link.game === 'tree') return hashFor('trees', settings);
  return hashFor('play', {
    ...settings,
    moves: link.moves.slice(0, pliesBeforeSearch(link)),
    opponent: 'none',
  });
}
