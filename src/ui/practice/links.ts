// Moving about within the practice view.
import { defaultLink, type Link } from '../../state/link/keys.ts';
import { navigate, useLink } from '../../state/link/store.ts';
import { unsolvedSeed } from '../../state/progress.ts';

/** Whether the link brings its own tree or board, in place of a seeded problem. */
export const isOwnProblem = ({ game, position }: Link): boolean => position !== null || game !== 'tictactoe';

/** Starts afresh, but for what holds throughout a course. */
export function openProblem(keys: Partial<Link>): void {
  const { cutoff, bounds, window, solution, present, embed } = useLink.getState();
  navigate({ ...defaultLink('practice'), solution, present, embed, ...keys, cutoff, bounds, window });
}

export const openLevel = (level: number, fromSeed?: number): void =>
  openProblem({ level, seed: unsolvedSeed(level, fromSeed) });

/** The tabs give `seed`, `root` and `branching` different meanings, so each remembers where it was left. */
const lastLinks = new Map<Link['tab'], Link>();

export function openTab(tab: Link['tab']): void {
  const link = useLink.getState();
  if (tab === link.tab) return;
  lastLinks.set(link.tab, link);
  openProblem({ ...lastLinks.get(tab), tab });
}
