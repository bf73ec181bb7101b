import { resized } from './columns.ts';
import type { Move } from './game.ts';
import { MAX_BIT, type Kind, type Trace } from './trace.ts';

const RECORDING_LIMIT = 5_000_000;

/** Writes a trace as the search goes. Once it is full it takes no more, and the search goes on without it. */
export class Recorder {
  length = 0;
  isFull = false;
  private readonly limit: number;
  private firstOpen = Infinity;
  private move = new Uint32Array(0);
  private end = new Uint32Array(0);
  private value = new Float64Array(0);
  private flags = new Uint8Array(0);

  constructor(limit = RECORDING_LIMIT) {
    this.limit = limit;
  }

  /** Returns the number to hand to `leave`. */
  enter(move: Move): number {
    if (this.length === this.move.length && !this.grow()) return this.length;
    this.move[this.length] = move;
    return this.length++;
  }

  leave(node: number, value: number, kind: Kind, isMax: boolean): void {
    if (this.isFull) return;
    this.end[node] = this.length;
    this.value[node] = value;
    this.flags[node] = isMax ? kind | MAX_BIT : kind;
  }

  /** The first `length` nodes. The trace shares the recorder's memory, so call this only once nothing more is recorded. */
  trace(length = this.length): Trace {
    for (let node = 0; node < length;) {
      if (this.end[node] > 0) node = this.end[node];
      else {
        this.firstOpen = Math.min(this.firstOpen, node);
        this.end[node++] = length;
      }
    }
    if (length < this.move.length) this.resize(length);
    return {
      move: this.move,
      end: this.end,
      value: this.value,
      flags: this.flags,
      complete: length <= this.firstOpen,
    };
  }

  private grow(): boolean {
    if (this.length === this.limit) this.isFull = true;
    else this.resize(Math.min(Math.max(256, this.length * 8), this.limit));
    return !this.isFull;
  }

  private resize(length: number): void {
    this.move = resized(this.move, length);
    this.end = resized(this.end, length);
    this.value = resized(this.value, length);
    this.flags = resized(this.flags, length);
  }
}
