import type { Move, Turn } from './game.ts';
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
  /** 1 where MAX is to move, −1 where MIN is, and 0 at a chance node, which has no best move. */
  sign = 1;
  kind: Kind = Kind.Searched;
  moves = NO_MOVES;
  tried = 0;
  /** The move that has done best so far, what it returned, and the line that follows it. */
  bestMove: Move = 0;
  bestValue = 0;
  rest: Line = null;
  /** Its place in the recording. */
  node = 0;

  /** The outermost call stands above the root, and is its own caller. */
  constructor(caller: Call | null) {
    this.caller = caller ?? this;
    this.ply = caller ? caller.ply + 1 : -1;
  }

  addCallee(): Call {
    return (this.callee = new Call(this));
  }

  get line(): Line {
    return this.tried === 0 || this.sign === 0 ? null : { move: this.bestMove, rest: this.rest };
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

  entered(move: Move, turn: Turn): void {
    const call = (this.call = this.call.callee ?? this.call.addCallee());
    call.visits++;
    call.move = move;
    call.sign = turn === 'MAX' ? 1 : turn === 'MIN' ? -1 : 0;
    call.tried = 0;
    if (this.recorder !== undefined) call.node = this.recorder.enter(move, turn);
    if (++this.visited % NODES_BETWEEN_REPORTS === 0) this.onProgress?.(this.visited);
  }

  /** The window that the node was entered with. Plain minimax has none. */
  opened(alpha: number, beta: number): void {
    this.recorder?.noteEntry(this.call.ply, alpha, beta);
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
    const isPlayer = call.sign !== 0;
    if (isPlayer) this.recorder?.noteWindow(call.ply, alpha, beta);
    if (!isClosed) return;
    if (isPlayer) this.ordering.noteRefutation?.(call.bestMove, call.ply, this.depth - call.ply);
    // A window that closes on the last move skips nothing, so it is no cut-off.
    if (call.tried === call.moves.length) return;
    call.kind = Kind.Cut;
    this.cutoffs++;
    if (call.tried === 1) this.firstMoveCutoffs++;
    this.recorder?.noteCut(call.ply, call.moves, call.tried);
  }

  left(value: number): void {
    const { call } = this;
    if (call.tried > 0 && call.sign !== 0) this.ordering.noteBest?.(call.bestMove);
    this.recorder?.leave(call.node, value, call.kind);

    const caller = (this.call = call.caller);
    if (++caller.tried > 1 && caller.sign * value <= caller.sign * caller.bestValue) return;
    caller.bestMove = call.move;
    caller.bestValue = value;
    caller.rest = call.line;
  }

  /** From the root of the last run. It breaks off at a hit in the table, and at a chance node. */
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
