import { isLeaf, type Tree } from '../../games/tree.ts';
import { treeOf } from '../../library/games.ts';
import { domainOfX, landmarksOfX, rangesOfX, type XRange } from '../../library/ranges.ts';
import type { Settings } from '../../library/settings.ts';
import type { Job } from './job.ts';

export interface ShownRange extends Omit<XRange, 'evaluated'> {
  /** The first leaves that are not read, by name or number, and how many there are. */
  readonly unread: readonly string[];
  readonly unreadCount: number;
}

export interface RangesOutput {
  /** The stretch of the number line in which anything happens. */
  readonly line: readonly [from: number, to: number];
  readonly ranges: readonly ShownRange[] | null;
}

const MOST_LEAVES_NAMED = 6;

const leavesOf = (tree: Tree): Tree[] => (isLeaf(tree) ? [tree] : tree.children.flatMap(leavesOf));

function lineFor(settings: Settings): RangesOutput['line'] {
  const marks = landmarksOfX(settings);
  const [low, high] = [marks.at(0) ?? 0, marks.at(-1) ?? 0];
  const margin = Math.max(2, Math.ceil((high - low) / 5));
  const [lowest, highest] = domainOfX(settings);
  return Number.isFinite(lowest) ? [lowest, highest] : [Math.floor(low) - margin, Math.ceil(high) + margin];
}

export const ranges: Job<{ readonly settings: Settings }, RangesOutput> = ({ settings }, report) => {
  report.send({ line: lineFor(settings) });
  const names = leavesOf(treeOf(settings).tree).map(
    (leaf, i) => leaf.name ?? (isLeaf(leaf) && leaf.isUnknown ? 'x' : `leaf ${i + 1}`),
  );
  const shown = rangesOfX(settings, () => report.progress())?.map(({ evaluated, ...range }) => {
    const read = new Set(evaluated);
    const unread = names.filter((_, leaf) => !read.has(leaf));
    return { ...range, unread: unread.slice(0, MOST_LEAVES_NAMED), unreadCount: unread.length };
  });
  report.send({ ranges: shown ?? null });
};
