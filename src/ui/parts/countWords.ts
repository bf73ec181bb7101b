import { showCount } from '../../base/numbers.ts';
import type { Results } from '../../search/analyse.ts';
import type { Count } from '../../worker/jobs/counts.ts';

export const resultsOf = (count: Count | undefined): Results | undefined =>
  count?.kind === 'counted' ? count.results : undefined;

/** The nodes visited, or what is known instead. */
export function showVisited(count: Count | undefined): string {
  if (!count) return '…';
  if (count.kind === 'unavailable') return 'too large';
  return count.kind === 'over' ? `> ${showCount(count.budget)}` : showCount(count.results.visited);
}

export const visitedIn = (count: Count | undefined): number | undefined =>
  count?.kind === 'counted' ? count.results.visited : count?.kind === 'over' ? count.budget : undefined;
