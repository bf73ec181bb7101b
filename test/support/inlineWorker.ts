import { serve } from '../../src/worker/serve.ts';

/** Stands in for a Web Worker: the same jobs and the same messages, a moment later. */
export class InlineWorker extends EventTarget {
  terminated = false;

  postMessage(request) {
    setTimeout(() => void serve(structuredClone(request), (data) => this.say(data)));
  }

  say(data) {
    if (!this.terminated) this.dispatchEvent(new MessageEvent('message', { data }));
  }

  terminate() {
    this.terminated = true;
  }
}
