import { childSpans, LAYERS, spanOf, type Band, type Span } from '../../figure/replay/bands.ts';
import type { Moment } from '../../figure/replay/replay.ts';
import { coveredUpTo, type Runs } from '../../figure/replay/runs.ts';
import type { SearchNode } from '../../figure/replay/searchTree.ts';

const COLOURS = [
  'visited',
  'faint',
  'pruned',
  'pruned-tint',
  'reused',
  'reused-tint',
  'ink',
  'paper',
  'page',
  'here',
] as const;
type Palette = Record<(typeof COLOURS)[number], string>;

export function currentPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`)])) as Palette;
}

export interface OverviewFrame {
  readonly bands: readonly Band[];
  /** The stretch of the tree's line that is in view. */
  readonly view: Span;
  /** The node to frame. */
  readonly here?: SearchNode;
  /** While stepping, only what lies before this moment is painted. */
  readonly moment: Moment | null;
  readonly palette: Palette;
  /** Canvas pixels to a CSS pixel. */
  readonly ratio: number;
}

/** Narrower than this, in CSS pixels, neighbouring nodes are not told apart. */
const LEAST_NODE_WIDTH = 5;

/** How far along the line the search has come, in each ply. The trace runs left to right, so nothing lies beyond. */
function frontiers(moment: Moment | null, plies: number): { entered: number[]; skipped: number } {
  if (!moment) return { entered: Array.from({ length: plies }, () => 1), skipped: 1 };
  const spans = moment.node.lineage.map(spanOf);
  const own = spans.at(-1)!;
  const skipped = moment.entering ? own.start : own.start + own.width;
  return {
    skipped,
    entered: Array.from({ length: plies }, (_, ply) =>
      spans[ply] ? spans[ply].start + spans[ply].width : skipped,
    ),
  };
}

/** The share of each pixel column that the runs cover, up to `frontier`. */
function shares(runs: Runs, view: Span, frontier: number, into: Float32Array): Float32Array {
  if (runs.starts.length === 0) return into.fill(0);
  const pixel = view.width / into.length;
  let before = coveredUpTo(runs, Math.min(view.start, frontier));
  for (let column = 0; column < into.length; column++) {
    const upTo = coveredUpTo(runs, Math.min(view.start + (column + 1) * pixel, frontier));
    into[column] = (upTo - before) / pixel;
    before = upTo;
  }
  return into;
}

/** Diagonal stripes, so that a layer is not told by its colour alone. */
function hatching(
  context: CanvasRenderingContext2D,
  ground: string,
  stroke: string,
  rising: boolean,
  ratio: number,
): CanvasPattern | string {
  const tile = document.createElement('canvas');
  const side = (tile.width = tile.height = Math.round(6 * ratio));
  const pen = tile.getContext('2d')!;
  pen.fillStyle = ground;
  pen.fillRect(0, 0, side, side);
  pen.strokeStyle = stroke;
  pen.globalAlpha = 0.45;
  pen.lineWidth = 0.8 * ratio;
  pen.moveTo(0, rising ? side : 0);
  pen.lineTo(side, rising ? 0 : side);
  pen.stroke();
  return context.createPattern(tile, 'repeat') ?? ground;
}

/** Fills each column from `tops` down by its share of `height`, and moves `tops` down. Equal neighbours share a rectangle. */
function fillShares(
  context: CanvasRenderingContext2D,
  share: Float32Array,
  tops: Int16Array,
  y: number,
  height: number,
): void {
  let [from, top, tall] = [0, 0, 0];
  for (let column = 0; column <= share.length; column++) {
    // Anything at all gets a pixel, or a few visited nodes among millions would vanish.
    const next =
      share[column] > 1e-7
        ? Math.min(Math.max(1, Math.round(share[column] * height)), height - tops[column])
        : 0;
    if (next !== tall || tops[column] !== top) {
      if (tall > 0) context.fillRect(from, y + top, column - from, tall);
      [from, top, tall] = [column, tops[column], next];
    }
    if (column < share.length) tops[column] += next;
  }
}

/** Paints the whole tree, one band a ply. The work depends on the canvas's size, not on the tree's. */
export function paintOverview(context: CanvasRenderingContext2D, frame: OverviewFrame): void {
  const { bands, view, here, moment, palette, ratio } = frame;
  const { width, height } = context.canvas;
  const pitch = height / bands.length;
  const gap = pitch > 5 * ratio ? Math.round(ratio) : 0;
  const xOf = (position: number): number => ((position - view.start) / view.width) * width;
  const yOf = (ply: number): number => Math.round(ply * pitch);
  const frontier = frontiers(moment, bands.length);
  const fills = {
    visited: palette.visited,
    shared: palette.faint,
    pruned: hatching(context, palette['pruned-tint'], palette.pruned, true, ratio),
    reused: hatching(context, palette['reused-tint'], palette.reused, false, ratio),
  };

  context.clearRect(0, 0, width, height);
  const share = new Float32Array(width);
  const tops = new Int16Array(width);
  for (const [ply, band] of bands.entries()) {
    const tall = yOf(ply + 1) - yOf(ply) - gap;
    if (tall <= 0) continue;
    context.fillStyle = palette.page;
    context.fillRect(0, yOf(ply), width, tall);
    tops.fill(0);
    for (const layer of LAYERS) {
      context.fillStyle = fills[layer];
      fillShares(
        context,
        shares(band[layer], view, layer === 'visited' ? frontier.entered[ply] : frontier.skipped, share),
        tops,
        yOf(ply),
        tall,
      );
    }
  }

  if (!here) return;

  function separate(node: SearchNode, span: Span): void {
    const isInView = span.start < view.start + view.width && span.start + span.width > view.start;
    const pixels = (span.width / view.width) * width;
    if (node.isLeaf || !isInView || pixels < 8 * LEAST_NODE_WIDTH * ratio) return;
    if (pixels / node.children.length < LEAST_NODE_WIDTH * ratio) return;
    for (const [place, childSpan] of childSpans(node, span).entries()) {
      if (place > 0)
        context.fillRect(Math.round(xOf(childSpan.start)), yOf(node.ply + 1), Math.round(ratio), height);
      if (node.children[place].index !== null) separate(node.children[place], childSpan);
    }
  }
  context.fillStyle = palette.paper;
  if (!moment) separate(here.tree.root, { start: 0, width: 1 });

  const span = spanOf(here);
  const left = Math.max(xOf(span.start), -width);
  const across = Math.max(Math.min(xOf(span.start + span.width), 2 * width) - left, 3 * ratio);
  for (const [colour, lineWidth] of [
    [palette.here, 5],
    [palette.ink, 1.5],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = lineWidth * ratio;
    context.strokeRect(left, yOf(here.ply) + ratio, across, height - yOf(here.ply) - 2 * ratio);
  }
}
