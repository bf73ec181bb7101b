/** Orderings that a program could use. */
export const PRACTICAL_ORDERINGS = [
  'natural',
  'reverse',
  'random',
  'centre',
  'edges',
  'tactical',
  'killer',
  'history',
  'deepening',
] as const;

/** Orderings that need the answer in advance. */
const HINDSIGHT_ORDERINGS = ['best', 'worst', 'fewest', 'most'] as const;

export const ORDERINGS = [...PRACTICAL_ORDERINGS, ...HINDSIGHT_ORDERINGS] as const;

export type OrderingName = (typeof ORDERINGS)[number];

export const needsHindsight = (ordering: OrderingName): boolean =>
  HINDSIGHT_ORDERINGS.some((name) => name === ordering);

/** The points on which courses differ. */
export interface Conventions {
  /** Cut when α ≥ β, or only when α > β. */
  readonly cutoff: 'inclusive' | 'strict';
  /** Return the value found, or clamp it to the window. */
  readonly bounds: 'soft' | 'hard';
  /** Start from −∞ and +∞, or from the game's lowest and highest payoff. */
  readonly window: 'infinite' | 'payoff';
}

export interface SearchSettings extends Conventions {
  readonly algorithm: 'alphabeta' | 'minimax';
  readonly ordering: OrderingName;
  /** Nodes whose moves were put in order by hand; see `orderings/byHand.ts`. */
  readonly order: string;
  readonly seed: number;
  readonly table: boolean;
  readonly symmetry: boolean;
  /** Plies to look ahead; `null` is to the end of the game. */
  readonly depth: number | null;
}

/** The floor and the ceiling are those of plain alpha-beta, and the whole tree is what plain minimax visits. */
export const PLAIN = { table: false, symmetry: false } as const;

/** The change of settings that shows an ordering under its name. */
export const underOrdering = (
  ordering: OrderingName,
): Pick<SearchSettings, 'ordering'> & Partial<typeof PLAIN> =>
  ordering === 'fewest' || ordering === 'most' ? { ordering, ...PLAIN } : { ordering };

export const DEFAULT_SEARCH: SearchSettings = {
  algorithm: 'alphabeta',
  ordering: 'natural',
  order: '',
  seed: 1,
  cutoff: 'inclusive',
  bounds: 'soft',
  window: 'infinite',
  table: false,
  symmetry: false,
  depth: null,
};
