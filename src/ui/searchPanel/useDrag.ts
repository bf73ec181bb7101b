import { useRef, useState, type PointerEvent } from 'react';
import type { Layout, Placed } from '../../figure/drawing/layout.ts';
import type { SearchNode } from '../../figure/replay/searchTree.ts';

export interface Drag {
  /** The node being dragged, and how far from its place. */
  readonly held: { readonly node: SearchNode; readonly dx: number } | null;
  readonly start: (event: PointerEvent<SVGGElement>, placed: Placed) => void;
  readonly move: (event: PointerEvent) => void;
  readonly end: (event: PointerEvent) => void;
  /** True once after a drag, so that the click which ends it can be ignored. */
  readonly justEnded: () => boolean;
}

const SLACK = 6;

/** Drags a node sideways among its siblings, and tells `onDrop` its new place. */
export function useDrag(layout: Layout, onDrop: (node: SearchNode, place: number) => void): Drag {
  const grip = useRef<{ placed: Placed; fromX: number; scale: number } | null>(null);
  const ended = useRef(false);
  const [held, setHeld] = useState<Drag['held']>(null);

  return {
    held,
    start(event, placed) {
      ended.current = false;
      if (event.button !== 0 || !event.isPrimary) return;
      grip.current = { placed, fromX: event.clientX, scale: event.currentTarget.getScreenCTM?.()?.a ?? 1 };
      event.currentTarget.setPointerCapture?.(event.pointerId);
    },
    move({ clientX }) {
      const { current } = grip;
      if (!current || (!held && Math.abs(clientX - current.fromX) < SLACK)) return;
      setHeld({ node: current.placed.node, dx: (clientX - current.fromX) / current.scale });
    },
    end({ type }) {
      const placed = grip.current?.placed;
      grip.current = null;
      setHeld(null);
      if (!placed || !held || type === 'pointercancel') return;
      ended.current = true;
      const distance = (other: Placed): number => Math.abs(other.x - placed.x - held.dx);
      const siblings = layout.nodes.filter(({ node }) => node.parent === placed.node.parent);
      const nearest = siblings.reduce(
        (best, other) => (distance(other) < distance(best) ? other : best),
        placed,
      );
      if (nearest.node !== placed.node) onDrop(placed.node, nearest.node.place);
    },
    justEnded() {
      const was = ended.current;
      ended.current = false;
      return was;
    },
  };
}
