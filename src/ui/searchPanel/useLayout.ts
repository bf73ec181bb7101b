import { useMemo, useState } from 'react';
import { layOutPath, layOutWhole, MOST_NODES_WHOLE, type Layout } from '../../figure/drawing/layout.ts';
import type { SearchNode } from '../../figure/replay/searchTree.ts';
import type { Look } from './focus.ts';

export interface LayoutState {
  readonly layout: Layout;
  /** Expands a collapsed node, or collapses an expanded one. */
  readonly toggle: (node: SearchNode) => void;
  /** False if the tree is too large to draw whole. */
  readonly canSwitch: boolean;
}

const MOST_NODES_UNASKED = 130;
/** Shrunk further than this, labels are too small to read. */
const LEAST_SCALE = 0.66;
const TALLEST_UNASKED = 640;
const NONE: ReadonlySet<string> = new Set();

/** Unless the look says which, lays out the whole tree where that is legible in `width`, and otherwise the path to `here`. */
export function useLayout(
  here: SearchNode,
  step: number,
  width: number,
  { layout: asked, hideUnread }: Look,
): LayoutState {
  const { root } = here.tree;
  const [closed, setClosed] = useState({ root, ids: NONE });
  const gutter = width > 520;
  const canBeWhole = root.size !== null && root.size <= MOST_NODES_WHOLE;

  const suitsWhole = useMemo(() => {
    if (root.size === null || root.size > MOST_NODES_UNASKED) return false;
    const whole = layOutWhole(root, { gutter });
    return width / whole.width >= LEAST_SCALE && whole.height <= TALLEST_UNASKED;
  }, [root, width, gutter]);
  const isWhole = canBeWhole && (asked ? asked === 'whole' : suitsWhole);

  // The way to the current node is always open.
  const ids = closed.root === root ? closed.ids : NONE;
  const folded = [...ids]
    .filter((id) => !here.id.startsWith(`${id}.`) && (isWhole || id === here.id))
    .join(' ');
  const whole = useMemo(
    () => (isWhole ? layOutWhole(root, { gutter, hideUnread, folded: new Set(folded.split(' ')) }) : null),
    [isWhole, root, gutter, hideUnread, folded],
  );
  const around = folded === '' ? (here.bestChildAt(step)?.place ?? 0) : null;
  const layout = useMemo(
    () => whole ?? layOutPath(here, width, around, { hideUnread }),
    [whole, here, width, around, hideUnread],
  );

  return {
    layout,
    toggle(node) {
      const isOpen = layout.nodes.some((placed) => placed.node === node && placed.isOpen);
      const others = (isWhole ? [...ids] : []).filter((id) => id !== node.id);
      setClosed({ root, ids: new Set(isOpen ? [...others, node.id] : others) });
    },
    canSwitch: canBeWhole && !root.isLeaf,
  };
}
