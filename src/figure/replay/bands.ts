import type { Move } from '../../search/game.ts';
import { slotAfter, slotIn } from '../../search/survey.ts';
import { childrenOf, kindOf, leaveStep, type Trace } from '../../search/trace.ts';
import { RunsBuilder, type Runs } from './runs.ts';
import type { SearchNode, SearchTree } from './searchTree.ts';
import { mirrorsAny, skipAt, type Skip } from './skipped.ts';

// The overview lays the whole tree on a line from 0 to 1. A node's children divide its span in proportion to their
// sizes, or evenly where those cannot be counted. A band is one ply of that.

/** `shared` is for comparing two searches: what the other one visited too. */
export const LAYERS = ['visited', 'shared', 'reused', 'pruned'] as const;
export type Layer = (typeof LAYERS)[number];
export type Band = Record<Layer, Runs>;

export interface Span {
  readonly start: number;
  readonly width: number;
}

export type BandBuilder = Record<Layer, RunsBuilder>;

export const newBand = (): BandBuilder => ({
  visited: new RunsBuilder(),
  shared: new RunsBuilder(),
  reused: new RunsBuilder(),
  pruned: new RunsBuilder(),
});

export const builtBand = (band: BandBuilder): Band =>
  Object.fromEntries(LAYERS.map((layer) => [layer, band[layer].build()])) as Band;

/** Whether the recording filled up inside this node. Its recorded children then get all its span, or they would be a sliver. */
const wasCutShort = ({ complete, end }: Trace, node: number): boolean =>
  !complete && end[node] === end.length;

const sum = <T>(items: readonly T[], termOf: (item: T) => number): number =>
  items.reduce((total, item) => total + termOf(item), 0);

export function buildBands(tree: SearchTree): Band[] {
  const { game, trace, round, settings, root } = tree;
  const { survey } = round;
  const { end } = trace;
  const height = survey ? survey.height[slotIn(survey, game)] : round.depth;
  const bands = Array.from({ length: height + 1 }, newBand);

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

    const sizeAfter = (move: Move): number | null => survey && survey.size[slotAfter(survey, game, move)];
    const isCutShort = wasCutShort(trace, node);
    const recorded = isCutShort
      ? sum(childrenOf(trace, node), (child) => sizeAfter(trace.move[child]) ?? 1)
      : null;
    const unit = width / (recorded ?? (size === null ? game.moves().length : size - 1));
    const tried: Move[] = [];
    let x = start;
    for (let child = node + 1; child < end[node]; child = end[child]) {
      const move = trace.move[child];
      const childSize = sizeAfter(move);
      game.play(move);
      add(child, childSize, ply + 1, x, (childSize ?? 1) * unit);
      game.undo(move);
      tried.push(move);
      x += (childSize ?? 1) * unit;
    }

    if (isCutShort) return;
    const skip = skipAt(kindOf(trace, node));
    if (!survey) {
      const rest = (game.moves().length - tried.length) * unit;
      if (rest > 0) addSkipped(skip, ply + 1, Math.min(height, ply + game.pliesLeft()), x, rest);
      return;
    }
    for (const move of tree.untriedMoves(tried, leaveStep(trace, node, ply))) {
      const slot = slotAfter(survey, game, move);
      const reason = settings.symmetry && mirrorsAny(game, move, tried) ? 'mirror' : skip;
      addSkipped(reason, ply + 1, ply + 1 + survey.height[slot], x, survey.size[slot] * unit);
      x += survey.size[slot] * unit;
    }
  }

  add(round.root, root.size, 0, 0, 1);
  return bands.map(builtBand);
}

/** The spans of a node's children, given its own. */
export function childSpans(node: SearchNode, span: Span): Span[] {
  const isCutShort = node.index !== null && wasCutShort(node.tree.trace, node.index);
  const weightOf = (child: SearchNode): number =>
    isCutShort && child.index === null ? 0 : (child.size ?? 1);
  const unit = span.width / (sum(node.children, weightOf) || 1);
  let x = span.start;
  return node.children.map((child) => {
    const start = x;
    x += weightOf(child) * unit;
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
