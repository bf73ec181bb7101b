import { serve, type Request } from './serve.ts';

self.addEventListener('message', ({ data }: MessageEvent<Request>) => {
  serve(data, (reply, transfer) => self.postMessage(reply, { transfer }));
});
