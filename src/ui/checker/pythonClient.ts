import { hasEnded, reportOf, type CheckRequest, type CheckState, type Interruption } from './messages.ts';
import { CHECKER_FILE, PYODIDE_FOLDER, PYODIDE_SIZES, siteUrl } from './siteFiles.ts';

/**
 * The checker stops ordinary endless loops by itself, and reports several times a second. Silence means
 * that Python is stuck inside one built-in call, where only ending the worker helps.
 */
export const SECONDS_OF_SILENCE = 20;

/** Owns the worker that runs Python: starts it on the first check, and ends it if it has to be stopped. */
export class PythonClient {
  private readonly onState: (state: CheckState) => void;
  private worker: Worker | undefined;
  private state: CheckState | undefined;
  private watchdog: number | undefined;
  private silentSeconds = 0;

  constructor(onState: (state: CheckState) => void) {
    this.onState = onState;
  }

  get isBusy(): boolean {
    return this.state !== undefined && !hasEnded(this.state);
  }

  check(code: string, fetchNumpy: boolean): void {
    const request: CheckRequest = {
      code,
      fetchNumpy,
      checkerUrl: siteUrl(CHECKER_FILE),
      pyodideUrl: siteUrl(PYODIDE_FOLDER),
      sizes: PYODIDE_SIZES,
    };
    this.receive({ phase: this.worker ? 'checking' : 'starting' });
    // Counting ticks, rather than reading the clock, forgives a laptop that was asleep.
    this.watchdog = window.setInterval(() => this.listenForSilence(), 1000);
    this.worker ??= this.startWorker();
    this.worker.postMessage(request);
  }

  stop(): void {
    if (this.isBusy) this.interrupt('stopped');
  }

  private startWorker(): Worker {
    const worker = new Worker(new URL('./python.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<CheckState>): void =>
      data.phase === 'interrupted' ? this.interrupt(data.cause) : this.receive(data);
    worker.onerror = (): void => this.interrupt(this.state?.phase === 'checking' ? 'crashed' : 'no python');
    return worker;
  }

  private endWorker(): void {
    if (!this.worker) return;
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    this.worker = undefined;
  }

  private listenForSilence(): void {
    if (this.state?.phase !== 'checking') return;
    this.silentSeconds += 1;
    if (this.silentSeconds >= SECONDS_OF_SILENCE) this.interrupt('silent');
  }

  private interrupt(cause: Interruption): void {
    // A failed download of numpy leaves Python as it was.
    if (cause !== 'no numpy') this.endWorker();
    this.receive({ phase: 'interrupted', cause, report: reportOf(this.state) });
  }

  private receive(state: CheckState): void {
    this.state = state;
    this.silentSeconds = 0;
    if (hasEnded(state)) window.clearInterval(this.watchdog);
    this.onState(state);
  }
}
