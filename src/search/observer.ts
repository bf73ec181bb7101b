import type { Move, Side } from './game.ts';
import { natural } from './orderings/fixed.ts';
import type { Ordering } from './orderings/ordering.ts';
import type { Recorder } from './recorder.ts';
import { Kind } from './trace.ts';

export interface Counts {
  readonly visited: number;
  readonly leaves: number;
  readonly cutoffs: number;
  readonly firstMoveCutoffs: number;
  readonly tableHits: number;
  readonly visitedByPly: readonly number[];
}

export interface ObserverOptions {
  /** Without a recorder the search is only counted. */
  readonly recorder?: Recorder;
  /** Called with the game at each leaf. */
  readonly onLeaf?: () => void;
  /** Called every few thousand nodes. It may throw to stop the search. */
  readonly onProgress?: (visited: number) => void;
}

export const NODES_BETWEEN_REPORTS = 4096;

/** A line of play, as a linked list. */
type Line = { readonly move: Move; readonly rest: Line } | null;

const NO_MOVES: readonly Move[] = [];

/** What is known of the node that the search is in at one ply. The next node at that ply reuses it. */
class Call {
  readonly ply: number;
  readonly caller: Call;
  callee: Call | null = null;
  /** Nodes entered at this ply, in all. */
  visits = 0;

  move: Move = 0;
  turn: Side = 'MAX';
  kind: Kind = Kind.Searched;
  moves = NO_MOVES;
  tried = 0;
  /** The best value that a move has returned, and the line behind it. */
  best = 0;
  line: Line = null;
  /** Its place in the recording. */
  node = 0;

  /** The outermost call stands above the root, and is its own caller. */
  constructor(caller: Call | null) {
    this.caller = caller ?? this;
    this.ply = caller ? caller.ply + 1 : -1;
  }
}

/**
 * Watches a search, and does all that is not the algorithm: it counts, follows the best line, records,
 * and tells the ordering what worked. Counts add up over several runs.
 */
export class Observer {
  visited = 0;
  /** Leaves at the depth limit. */
  estimates = 0;
  private leaves = 0;
  private cutoffs = 0;
  private firstMoveCutoffs = 0;
  private tableHits = 0;
  private readonly outermost = new Call(null);
  private call = this.outermost;
  private depth = 0;
  private ordering = natural;
  private readonly recorder: Recorder | undefined;
  private readonly onLeaf: ObserverOptions['onLeaf'];
  private readonly onProgress: ObserverOptions['onProgress'];

  constructor({ recorder, onLeaf, onProgress }: ObserverOptions = {}) {
    this.recorder = recorder;
    this.onLeaf = onLeaf;
    this.onProgress = onProgress;
  }

  started(depth: number, ordering: Ordering): void {
    this.depth = depth;
    this.ordering = ordering;
  }

  entered(move: Move, turn: Side, alpha: number, beta: number): void {
    const call = (this.call = this.call.callee ??= new Call(this.call));
    call.visits++;
    call.move = move;
    call.turn = turn;
    call.tried = 0;
    call.line = null;
    if (this.recorder) call.node = this.recorder.enter(move, call.ply, alpha, beta);
    if (++this.visited % NODES_BETWEEN_REPORTS === 0) this.onProgress?.(this.visited);
  }

  /** The node has its value without trying a move. */
  answered(kind: Kind): void {
    this.call.kind = kind;
    if (kind === Kind.Estimate) this.estimates++;
    if (kind === Kind.Leaf || kind === Kind.Estimate) {
      this.leaves++;
      this.onLeaf?.();
    } else this.tableHits++;
  }

  /** The node is about to try these moves, in this order. */
  expanded(moves: readonly Move[]): void {
    this.call.kind = Kind.Searched;
    this.call.moves = moves;
  }

  /** A move has returned, and the window has been tested. */
  tested(alpha: number, beta: number, isClosed: boolean): void {
    const { call } = this;
    this.recorder?.noteWindow(call.ply, alpha, beta);
    if (!isClosed) return;
    this.ordering.noteRefutation?.(call.line!.move, call.ply, this.depth - call.ply);
    // A window that closes on the last move skips nothing, so it is no cut-off.
    if (call.tried === call.moves.length) return;
    call.kind = Kind.Cut;
    this.cutoffs++;
    if (call.tried === 1) this.firstMoveCutoffs++;
    this.recorder?.noteCut(call.ply, call.moves, call.tried);
  }

  left(value: number): void {
    const { call } = this;
    if (call.line) this.ordering.noteBest?.(call.line.move);
    this.recorder?.leave(call.node, value, call.kind, call.turn);

    const caller = (this.call = call.caller);
    if (++caller.tried === 1 || (caller.turn === 'MAX' ? value > caller.best : value < caller.best)) {
      caller.best = value;
      caller.line = { move: call.move, rest: call.line };
    }
  }

  /** From the root of the last run. It breaks off at a hit in the table. */
  bestLine(): Move[] {
    const moves: Move[] = [];
    for (let line = this.outermost.callee?.line; line; line = line.rest) moves.push(line.move);
    return moves;
  }

  counts(): Counts {
    const { visited, leaves, cutoffs, firstMoveCutoffs, tableHits } = this;
    const visitedByPly = Array.from({ length: this.depth + 1 }, () => 0);
    for (let call = this.outermost.callee; call; call = call.callee) visitedByPly[call.ply] = call.visits;
    return { visited, leaves, cutoffs, firstMoveCutoffs, tableHits, visitedByPly };
  }
}
