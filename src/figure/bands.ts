import { countUpTo } from '../search/columns.ts';
import type { Move } from '../search/game.ts';
import { slotAfter, slotIn } from '../search/survey.ts';
import { kindOf } from '../search/trace.ts';
import type { SearchNode, SearchTree } from './searchTree.ts';
import { mirrorsAny, skipAt, untriedMoves, type Skip } from './skipped.ts';

// The overview lays the whole tree on a line from 0 to 1. A node's children divide its span in proportion to their
// sizes, or evenly where those cannot be counted. A band is one ply of that.

/** Stretches of the line, left to right, with running totals so that any pixel's share is two look-ups. */
export interface Runs {
  readonly starts: Float64Array;
  readonly ends: Float64Array;
  /** How much of the line is covered up to each run's end. */
  readonly totals: Float64Array;
}

export const LAYERS = ['visited', 'reused', 'pruned'] as const;
export type Band = Record<(typeof LAYERS)[number], Runs>;

export interface Span {
  readonly start: number;
  readonly width: number;
}

/** Detail finer than this is less than a pixel at full zoom, and is merged to bound the memory. */
const GRAIN = 2 ** -20;
const ROUNDING = 1e-13;

class RunsBuilder {
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  private readonly totals: number[] = [];

  add(start: number, width: number): void {
    const { starts, ends, totals } = this;
    const last = starts.length - 1;
    if (last >= 0 && (start - ends[last] < ROUNDING || start + width - starts[last] < GRAIN)) {
      ends[last] = start + width;
      totals[last] += width;
    } else {
      starts.push(start);
      ends.push(start + width);
      totals.push(last < 0 ? width : totals[last] + width);
    }
  }

  build(): Runs {
    return {
      starts: new Float64Array(this.starts),
      ends: new Float64Array(this.ends),
      totals: new Float64Array(this.totals),
    };
  }
}

/** How much of the line from 0 to `x` the runs cover. */
export function coveredUpTo({ starts, ends, totals }: Runs, x: number): number {
  const run = countUpTo(starts, x) - 1;
  if (run < 0) return 0;
  if (x >= ends[run]) return totals[run];
  const before = run > 0 ? totals[run - 1] : 0;
  return before + ((totals[run] - before) * (x - starts[run])) / (ends[run] - starts[run]);
}

export function buildBands({ game, trace, round, ordering, settings, root }: SearchTree): Band[] {
  const { survey } = round;
  const { end } = trace;
  const height = survey ? survey.height[slotIn(survey, game)] : round.depth;
  const bands = Array.from({ length: height + 1 }, () => ({
    visited: new RunsBuilder(),
    reused: new RunsBuilder(),
    pruned: new RunsBuilder(),
  }));

  function addSkipped(skip: Skip, ply: number, lastPly: number, start: number, width: number): void {
    for (; ply <= lastPly; ply++) bands[ply][skip === 'pruned' ? 'pruned' : 'reused'].add(start, width);
  }

  /** A subtree with nothing skipped has its sizes in the trace, so the game need not be replayed. */
  function addWhole(node: number, ply: number, start: number, width: number): void {
    bands[ply].visited.add(start, width);
    const unit = width / (end[node] - node - 1);
    for (let child = node + 1; child < end[node]; child = end[child]) {
      addWhole(child, ply + 1, start + (child - node - 1) * unit, (end[child] - child) * unit);
    }
  }

  function add(node: number, size: number | null, ply: number, start: number, width: number): void {
    if (size === end[node] - node) return addWhole(node, ply, start, width);
    bands[ply].visited.add(start, width);
    if (game.isOver() || ply === round.depth) return;

    const unit = width / (size === null ? game.moves().length : size - 1);
    const tried: Move[] = [];
    let x = start;
    for (let child = node + 1; child < end[node]; child = end[child]) {
      const move = trace.move[child];
      const childSize = survey && survey.size[slotAfter(survey, game, move)];
      game.play(move);
      add(child, childSize, ply + 1, x, (childSize ?? 1) * unit);
      game.undo(move);
      tried.push(move);
      x += (childSize ?? 1) * unit;
    }

    if (!trace.complete && end[node] === end.length) return;
    const skip = skipAt(kindOf(trace, node));
    if (!survey) {
      const rest = (game.moves().length - tried.length) * unit;
      if (rest > 0) addSkipped(skip, ply + 1, Math.min(height, ply + game.pliesLeft()), x, rest);
      return;
    }
    for (const move of untriedMoves(game, ordering, tried)) {
      const slot = slotAfter(survey, game, move);
      const reason = settings.symmetry && mirrorsAny(game, move, tried) ? 'mirror' : skip;
      addSkipped(reason, ply + 1, ply + 1 + survey.height[slot], x, survey.size[slot] * unit);
      x += survey.size[slot] * unit;
    }
  }

  add(round.root, root.size, 0, 0, 1);
  return bands.map(({ visited, reused, pruned }) => ({
    visited: visited.build(),
    reused: reused.build(),
    pruned: pruned.build(),
  }));
}

/** The spans of a node's children, given its own. */
export function childSpans(node: SearchNode, span: Span): Span[] {
  const unit = span.width / (node.size === null ? node.children.length : node.size - 1);
  let x = span.start;
  return node.children.map((child) => {
    const start = x;
    x += (child.size ?? 1) * unit;
    return { start, width: x - start };
  });
}

export const spanOf = (node: SearchNode): Span =>
  node.parent ? childSpans(node.parent, spanOf(node.parent))[node.place] : { start: 0, width: 1 };

/** The node at `x` in this ply, or the leaf above it where the game ends sooner. */
export function nodeUnder(tree: SearchTree, x: number, ply: number): SearchNode {
  let node = tree.root;
  let span: Span = { start: 0, width: 1 };
  while (node.ply < ply && !node.isLeaf) {
    const spans = childSpans(node, span);
    const place = Math.max(
      0,
      spans.findLastIndex(({ start }) => start <= x),
    );
    [node, span] = [node.children[place], spans[place]];
  }
  return node;
}
