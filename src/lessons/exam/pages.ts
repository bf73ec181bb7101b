// What stands on each page, whatever it is then written in.
import { showValue } from '../../base/numbers.ts';
import { BLANK, extentOf, type Extent } from '../../figure/drawing/glyph.ts';
import { layOutWhole, type Layout } from '../../figure/drawing/layout.ts';
import { drawPrintout, type Printout } from '../../figure/drawing/printout.ts';
import { text } from '../../figure/drawing/shapes.ts';
import { highlightsAt } from '../../figure/replay/highlights.ts';
import type { SearchNode } from '../../figure/replay/searchTree.ts';
import { fromNestedList } from '../../games/tree.ts';
import { TreeGame } from '../../games/treeGame.ts';
import { replayOf } from '../../library/record.ts';
import { descendants, namedTree } from '../practice/names.ts';
import { cutRule } from '../practice/words.ts';
import { leavesIn, searchFor, type ExamPlan } from './request.ts';
import type { Exam } from './variants.ts';

export type Part = 'questions' | 'key';

export interface Page {
  readonly title: string;
  /** Stands opposite the title. */
  readonly corner: string;
  readonly text: string;
  /** The whole tree, or its top and then each subtree. */
  readonly drawings: readonly Printout[];
  /** The share of the page's width that one unit of a drawing takes. */
  readonly unit: number;
  readonly answers: string;
}

/** In a drawing's own units: wider than this, its numbers would be too small on paper. */
const WIDEST = 1500;
const NARROWEST_PAGE = 1000;
const ROW_HEIGHT = 70;
const ROOMY_ROW_HEIGHT = 96;
const LINE = '_'.repeat(10);

/** Like nodes get the same room, or the spacing would give away which of them are pruned. */
function evenExtent(node: SearchNode, plan: ExamPlan): Extent {
  const [leaf, inner] = leavesIn(plan) > 99 ? [44, 132] : [34, 116];
  return { ...extentOf(node), width: node.isLeaf ? leaf : inner };
}

/** A tree too wide for the page is cut across, as high as will do. */
function layOutInParts(root: SearchNode, plan: ExamPlan): Layout[] {
  const options = { extentOf: (node: SearchNode) => evenExtent(node, plan), rowHeight: ROW_HEIGHT };
  const whole = layOutWhole(root, { ...options, rowHeight: ROOMY_ROW_HEIGHT });
  if (whole.width <= WIDEST) return [whole];
  for (let tops = root.children; ; tops = tops.flatMap((node) => node.children)) {
    const parts = tops.map((top) => layOutWhole(top, { ...options, gutter: false }));
    const folded = new Set(tops.map(({ id }) => id));
    if (parts[0].width <= WIDEST) return [layOutWhole(root, { ...options, folded }), ...parts];
  }
}

/** A part may land on a later sheet of paper, so it says where it belongs. */
function captioned(drawing: Printout, variant: number): Printout {
  const caption = text([14, 24], `Variant ${variant}`, { size: 12, fill: 'muted', anchor: 'start' });
  return { ...drawing, groups: [...drawing.groups, [caption]] };
}

/** Parts stand two abreast where they can still be read. */
function pageWidth([top, part]: readonly Printout[]): number {
  const pair = 2.02 * (part?.width ?? 0);
  return Math.max(NARROWEST_PAGE, top.width, pair <= WIDEST ? pair : part.width);
}

function instructions(plan: ExamPlan, isInParts: boolean): string {
  return (
    `${plan.root} moves at the root. Run alpha-beta from left to right, starting with α = −∞ and β = ∞. ${cutRule(plan.cutoff)} ` +
    'Write beside each visited node the value that it returns, and strike out every branch that is pruned.' +
    (isInParts ? ' This is one tree: each lower part hangs from the node with its letter.' : '')
  );
}

function origin({ seed, branching, depth, ties, repeats }: ExamPlan): string {
  return `Seed ${seed}, branching ${branching}, depth ${depth}${ties ? ', ties' : ''}${repeats ? ', repeats' : ''}`;
}

/** The page for the variant at `index`, from 0. */
export function pageOf({ plan, variants }: Exam, index: number, part: Part): Page {
  const settings = searchFor(plan);
  const search = (game: TreeGame): ReturnType<typeof replayOf> => replayOf(game, settings);
  const unnamed = search(new TreeGame(fromNestedList(variants[index].tree), plan.root));
  const { replay, results } = search(new TreeGame(namedTree(unnamed.replay.trees[0].root), plan.root));
  const { root } = replay.trees[0];
  const layouts = layOutInParts(root, plan);
  const highlights = part === 'key' ? highlightsAt(replay, results.move, null) : { step: BLANK };
  const drawings = layouts.map((layout, i) =>
    i === 0
      ? drawPrintout(layout, highlights)
      : captioned(drawPrintout(layout, highlights, { legend: false }), index + 1),
  );
  const picture = { drawings, unit: 1 / pageWidth(drawings) };

  if (part === 'questions') {
    return {
      ...picture,
      title: `Alpha-beta pruning: variant ${index + 1}`,
      // The seed is left off: with it, anyone could print the key.
      corner: `Name: ${LINE.repeat(3)}`,
      text: instructions(plan, layouts.length > 1),
      answers: `Value of ${root.name}: ${LINE} Best move: to ${LINE} Leaves read: ${LINE} of ${leavesIn(plan)}`,
    };
  }
  const pruned = descendants(root).filter((node) => node.skip && !node.parent!.skip);
  const branches = pruned.map((node) => `${node.parent!.name} → ${node.name ?? showValue(node.payoff!)}`);
  return {
    ...picture,
    title: `Solution key: variant ${index + 1}`,
    corner: origin(plan),
    text: `${cutRule(plan.cutoff)} Where a node shows a bound, the bare number is right too. α and β are shown as the search leaves each node.`,
    answers:
      `Value of ${root.name}: ${showValue(results.value)}. Best move: to ${root.children[results.move!].name}. ` +
      `Leaves read: ${results.leaves} of ${leavesIn(plan)}. Cut-offs: ${results.cutoffs}, pruning ${branches.join(', ')}.`,
  };
}
