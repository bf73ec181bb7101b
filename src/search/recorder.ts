import { countUpTo, resized } from '../base/columns.ts';
import type { Move, Turn } from './game.ts';
import { enterStep, flagOf, type Kind, type Trace } from './trace.ts';

const RECORDING_LIMIT = 5_000_000;
const FIRST_CAPACITY = 256;

/** A typed array that numbers are added to. It doubles when it is full. */
class Log<Column extends Float64Array | Uint32Array> {
  length = 0;
  private column: Column;

  constructor(type: new (length: number) => Column) {
    this.column = new type(FIRST_CAPACITY);
  }

  add(entry: number): void {
    if (this.length === this.column.length) this.column = resized(this.column, 2 * this.length);
    this.column[this.length++] = entry;
  }

  finish(): Column {
    return (this.column = resized(this.column, this.length));
  }
}

/** Writes a trace as the search goes. Once it is full it takes no more, and the search goes on without it. */
export class Recorder {
  length = 0;
  isFull = false;
  private readonly limit: number;
  private trace: Trace | null = null;
  // Moves and values start at a byte each, and get wider columns when one does not fit.
  private move: Trace['move'] = new Uint8Array(0);
  private value: Trace['value'] = new Int8Array(0);
  private highestMove = 255;
  private capacity = 0;
  private end = new Uint32Array(0);
  private flags = new Uint8Array(0);
  private readonly windows = {
    step: new Log(Uint32Array),
    alpha: new Log(Float64Array),
    beta: new Log(Float64Array),
  };
  private readonly cuts = {
    step: new Log(Uint32Array),
    end: new Log(Uint32Array),
    pruned: new Log(Uint32Array),
  };
  /** The window of the open node at each ply, so that only changes are written. */
  private readonly alphas: number[] = [];
  private readonly betas: number[] = [];

  constructor(limit = RECORDING_LIMIT) {
    this.limit = Math.min(limit, RECORDING_LIMIT);
  }

  /** Makes room ahead of time, which saves growing and copying. */
  expect(nodes: number): void {
    this.resize(Math.min(nodes, this.limit));
  }

  /** Returns the number to hand to `leave`. */
  enter(move: Move, turn: Turn): number {
    const node = this.length;
    if (node === this.capacity && !this.grow()) return node;
    if (move > this.highestMove) this.widenMoves();
    this.move[node] = move;
    this.flags[node] = flagOf(turn);
    return this.length++;
  }

  /** The window of the node just entered. */
  noteEntry(ply: number, alpha: number, beta: number): void {
    if (this.isFull) return;
    if (ply === 0 || alpha !== this.alphas[ply - 1] || beta !== this.betas[ply - 1])
      this.writeWindow(enterStep(this.length - 1, ply), alpha, beta);
    this.alphas[ply] = alpha;
    this.betas[ply] = beta;
  }

  /** The window of the open node at `ply`, just after a child has returned to it. */
  noteWindow(ply: number, alpha: number, beta: number): void {
    if (this.isFull || (alpha === this.alphas[ply] && beta === this.betas[ply])) return;
    this.writeWindow(this.leavingStep(ply + 1), alpha, beta);
    this.alphas[ply] = alpha;
    this.betas[ply] = beta;
  }

  /** The open node at `ply` is about to return, with only the first `tried` of `moves` tried. */
  noteCut(ply: number, moves: readonly Move[], tried: number): void {
    if (this.isFull) return;
    const { step, end, pruned } = this.cuts;
    for (let place = tried; place < moves.length; place++) pruned.add(moves[place]);
    step.add(this.leavingStep(ply));
    end.add(pruned.length);
  }

  leave(node: number, value: number, kind: Kind): void {
    if (this.isFull) return;
    this.end[node] = this.length;
    this.flags[node] |= kind;
    this.value[node] = value;
    if (this.value[node] !== value) this.widenValues(node, value);
  }

  /** Ends the recording, and gives its first `length` nodes: whole rounds, or all. The trace takes over the recorder's memory. */
  finish(length = this.length): Trace {
    if (this.trace) return this.trace;
    let complete = true;
    for (let node = 0; node < length;) {
      if (this.end[node] > 0) node = this.end[node];
      else {
        complete = false;
        this.end[node++] = length;
      }
    }
    if (length < this.end.length) this.resize(length);
    const { move, end, value, flags, windows, cuts } = this;
    const cutSteps = cuts.step.finish();
    this.trace = {
      move,
      end,
      value,
      flags,
      windows: { step: windows.step.finish(), alpha: windows.alpha.finish(), beta: windows.beta.finish() },
      cuts: {
        step: cutSteps.subarray(0, countUpTo(cutSteps, 2 * length - 1)),
        end: cuts.end.finish(),
        pruned: cuts.pruned.finish(),
      },
      complete,
    };
    return this.trace;
  }

  /** The step at which the node at `ply` is left, if no other is entered first. */
  private leavingStep(ply: number): number {
    return 2 * this.length - ply - 1;
  }

  private writeWindow(step: number, alpha: number, beta: number): void {
    this.windows.step.add(step);
    this.windows.alpha.add(alpha);
    this.windows.beta.add(beta);
  }

  private widenMoves(): void {
    this.move = Uint32Array.from(this.move);
    this.highestMove = Infinity;
  }

  private widenValues(node: number, value: number): void {
    this.value = Float64Array.from(this.value);
    this.value[node] = value;
  }

  private grow(): boolean {
    if (this.length === this.limit) this.isFull = true;
    else this.resize(Math.min(Math.max(FIRST_CAPACITY, this.length * 8), this.limit));
    return !this.isFull;
  }

  private resize(length: number): void {
    this.capacity = length;
    this.move = resized(this.move, length);
    this.end = resized(this.end, length);
    this.value = resized(this.value, length);
    this.flags = resized(this.flags, length);
  }
}
