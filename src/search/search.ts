import type { Game, Move } from './game.ts';
import { natural } from './orderings/fixed.ts';
import type { Ordering } from './orderings/ordering.ts';
import type { SearchSettings } from './settings.ts';
import { withoutMirrorImages } from './symmetry.ts';
import { Table } from './table.ts';
import type { Recorder } from './recorder.ts';
import { Kind } from './trace.ts';
import { clamp, isClosed, startingWindow, type SearchWindow } from './window.ts';

/** A line of play, as a linked list. */
export type Line = { readonly move: Move; readonly rest: Line } | null;

export interface SearchOptions {
  readonly ordering: Ordering;
  /** Without a recorder the search only counts. */
  readonly recorder?: Recorder;
  /** Stands in for the game's own estimate at the depth limit. */
  readonly estimate?: () => number;
  readonly onLeaf?: () => void;
  /** Called every few thousand nodes. It may throw to stop the search. */
  readonly onProgress?: (visited: number) => void;
}

export const NODES_BETWEEN_REPORTS = 4096;

/**
 * Minimax, with or without alpha-beta pruning. This is the only search in Prunelab.
 *
 * A value strictly between α and β is the node's true minimax value. One at or below α is only an upper
 * bound, and one at or above β only a lower bound: the search stopped once it knew that nobody would go there.
 */
export class Search {
  visited = 0;
  leaves = 0;
  /** Those of the leaves that lay at the depth limit. */
  estimates = 0;
  cutoffs = 0;
  firstMoveCutoffs = 0;
  tableHits = 0;
  readonly visitedByPly: Float64Array;
  /** The best line from the node searched last; after `run`, from the root. */
  line: Line = null;

  private readonly game: Game;
  private readonly settings: SearchSettings;
  private readonly options: SearchOptions;
  // Looked up once, because the search reads them at every node.
  private readonly recorder: Recorder | null;
  private readonly onLeaf: (() => void) | null;
  private readonly reorders: boolean;
  private readonly isRefined: boolean;
  private readonly prunes: boolean;
  private readonly strict: boolean;
  private table: Table | null = null;
  private depth = 0;
  private untilReport = NODES_BETWEEN_REPORTS;
  /** How the node searched last came by its value. */
  private kind: Kind = Kind.Leaf;

  constructor(game: Game, settings: SearchSettings, options: SearchOptions) {
    this.game = game;
    this.settings = settings;
    this.options = options;
    this.recorder = options.recorder ?? null;
    this.onLeaf = options.onLeaf ?? null;
    this.reorders = options.ordering !== natural || settings.symmetry;
    this.isRefined = settings.table || settings.bounds === 'hard' || options.ordering.noteBest !== undefined;
    this.prunes = settings.algorithm === 'alphabeta';
    this.strict = settings.cutoff === 'strict';
    this.visitedByPly = new Float64Array(game.pliesLeft() + 1);
  }

  /** Looks `depth` plies ahead and returns the root's value. Counts add up over several runs. */
  run(depth: number, { alpha, beta }: SearchWindow = startingWindow(this.game, this.settings)): number {
    this.depth = depth;
    // What was learnt at another depth does not hold at this one.
    this.table = this.settings.table ? new Table(this.game, this.settings) : null;
    return this.visit(0, 0, alpha, beta);
  }

  private maxValue(ply: number, alpha: number, beta: number): number {
    const moves = this.successors(ply, alpha, beta);
    let v = -Infinity;
    let best: Line = null;
    for (let i = 0; i < moves.length; i++) {
      const move = moves[i];
      this.game.play(move);
      const value = this.visit(move, ply + 1, alpha, beta);
      this.game.undo(move);
      if (value > v || best === null) {
        v = value;
        best = { move, rest: this.line };
      }
      if (!this.prunes) continue;
      if (v > alpha) alpha = v;
      if (isClosed(alpha, beta, this.strict)) return this.cut(v, best, ply, i + 1, moves.length);
    }
    return this.finish(v, best, Kind.Searched);
  }

  private minValue(ply: number, alpha: number, beta: number): number {
    const moves = this.successors(ply, alpha, beta);
    let v = Infinity;
    let best: Line = null;
    for (let i = 0; i < moves.length; i++) {
      const move = moves[i];
      this.game.play(move);
      const value = this.visit(move, ply + 1, alpha, beta);
      this.game.undo(move);
      if (value < v || best === null) {
        v = value;
        best = { move, rest: this.line };
      }
      if (!this.prunes) continue;
      if (v < beta) beta = v;
      if (isClosed(alpha, beta, this.strict)) return this.cut(v, best, ply, i + 1, moves.length);
    }
    return this.finish(v, best, Kind.Searched);
  }

  private visit(move: Move, ply: number, alpha: number, beta: number): number {
    const { game, recorder } = this;
    this.count(ply);
    const isMax = game.maxToMove();
    const node = recorder === null ? 0 : recorder.enter(move);

    let value: number;
    if (game.isOver()) value = this.leaf(game.payoff(), Kind.Leaf);
    else if (ply === this.depth) value = this.estimatedLeaf();
    else if (this.isRefined) value = this.refinedValue(isMax, ply, alpha, beta);
    else value = isMax ? this.maxValue(ply, alpha, beta) : this.minValue(ply, alpha, beta);

    if (recorder !== null) recorder.leave(node, value, this.kind, isMax);
    return value;
  }

  /** An inner node's value with what only some settings add: the table, clamping, and an ordering's memory. */
  private refinedValue(isMax: boolean, ply: number, alpha: number, beta: number): number {
    const hit = this.table?.recall(alpha, beta);
    if (hit) {
      this.tableHits++;
      return this.finish(hit.value, null, hit.kind);
    }
    const v = isMax ? this.maxValue(ply, alpha, beta) : this.minValue(ply, alpha, beta);
    const value = this.settings.bounds === 'hard' ? clamp(v, alpha, beta) : v;
    this.table?.store(value, alpha, beta);
    this.options.ordering.noteBest?.(this.line!.move);
    return value;
  }

  private successors(ply: number, alpha: number, beta: number): readonly Move[] {
    if (!this.reorders) return this.game.moves();
    const moves = this.options.ordering.order(this.game.moves(), ply, alpha, beta);
    return this.settings.symmetry ? withoutMirrorImages(this.game, moves) : moves;
  }

  // The rest is bookkeeping.

  private count(ply: number): void {
    this.visited++;
    this.visitedByPly[ply]++;
    if (--this.untilReport === 0) this.report();
  }

  private estimatedLeaf(): number {
    this.estimates++;
    return this.leaf(this.options.estimate?.() ?? this.game.estimate(), Kind.Estimate);
  }

  private leaf(value: number, kind: Kind): number {
    this.leaves++;
    if (this.onLeaf !== null) this.onLeaf();
    return this.finish(value, null, kind);
  }

  private cut(v: number, best: NonNullable<Line>, ply: number, tried: number, available: number): number {
    this.options.ordering.noteRefutation?.(best.move, ply, this.depth - ply);
    // A window that closes on the last move skips nothing, so it is not counted.
    if (tried === available) return this.finish(v, best, Kind.Searched);
    this.cutoffs++;
    if (tried === 1) this.firstMoveCutoffs++;
    return this.finish(v, best, Kind.Cut);
  }

  private finish(value: number, line: Line, kind: Kind): number {
    this.line = line;
    this.kind = kind;
    return value;
  }

  private report(): void {
    this.untilReport = NODES_BETWEEN_REPORTS;
    this.options.onProgress?.(this.visited);
  }
}

export function movesOf(line: Line): Move[] {
  const moves: Move[] = [];
  for (let link = line; link; link = link.rest) moves.push(link.move);
  return moves;
}
