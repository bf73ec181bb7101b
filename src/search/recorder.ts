import { resized } from './columns.ts';
import type { Move } from './game.ts';
import { MAX_BIT, type Kind, type Trace } from './trace.ts';

const RECORDING_LIMIT = 5_000_000;

/** Writes a trace as the search goes. Once it is full it takes no more, and the search goes on without it. */
export class Recorder {
  length = 0;
  isFull = false;
  private readonly limit: number;
  private trace: Trace | null = null;
  private capacity = 0;
  private move: Trace['move'] = new Uint32Array(0);
  private end = new Uint32Array(0);
  private value: Trace['value'] = new Float64Array(0);
  private flags = new Uint8Array(0);

  constructor(limit = RECORDING_LIMIT) {
    this.limit = Math.min(limit, RECORDING_LIMIT);
  }

  /** Before the first node: promises small moves and values of −1, 0 or 1, which take 7 bytes a node instead of 17. */
  expectPayoffsOnly(): void {
    this.move = new Uint8Array(0);
    this.value = new Int8Array(0);
  }

  /** Makes room ahead of time, which saves growing and copying. */
  expect(nodes: number): void {
    this.resize(Math.min(nodes, this.limit));
  }

  /** Returns the number to hand to `leave`. */
  enter(move: Move): number {
    if (this.length === this.capacity && !this.grow()) return this.length;
    this.move[this.length] = move;
    return this.length++;
  }

  leave(node: number, value: number, kind: Kind, isMax: boolean): void {
    if (this.isFull) return;
    this.end[node] = this.length;
    this.value[node] = value;
    this.flags[node] = isMax ? kind | MAX_BIT : kind;
  }

  /** Ends the recording, and gives its first `length` nodes. The trace takes over the recorder's memory. */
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
    if (length < this.move.length) this.resize(length);
    this.trace = { move: this.move, end: this.end, value: this.value, flags: this.flags, complete };
    return this.trace;
  }

  private grow(): boolean {
    if (this.length === this.limit) this.isFull = true;
    else this.resize(Math.min(Math.max(256, this.length * 8), this.limit));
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
