// Where each node stands in the text. The readers note it, and only an edit of that text asks.
import type { Tree } from '../../games/tree.ts';

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** As much as the reader knows of a node's place. */
export interface Written {
  /** A leaf's value, or the name of an only child. */
  readonly token?: Span;
  /** Its own name. */
  readonly label?: Span;
  /** Its probability, as an outcome. */
  readonly weight?: Span;
  /** Its children as it lists them: in full, or by name. */
  readonly items?: readonly Written[];
  /** All of it, brackets included. */
  readonly span?: Span;
}

export type Places = ReadonlyMap<Tree, Written>;

let notes: Map<Tree, Written> | null = null;

/** For a reader to call on each node that it makes. A later mention of the same node does not count. */
export function written(node: Tree, place: Written): Tree {
  if (notes && !notes.has(node)) notes.set(node, place);
  return node;
}

/** For a reader that makes a changed copy of a node. */
export function rewritten(node: Tree, copy: Tree): Tree {
  const place = notes?.get(node);
  return place ? written(copy, place) : copy;
}

/** Runs a reader, and gathers its notes. */
export function withPlaces<T>(read: () => T): T & { readonly places: Places } {
  const places = (notes = new Map());
  try {
    return { ...read(), places };
  } finally {
    notes = null;
  }
}
