import { createServer } from 'node:http';
import sirv from 'sirv';

/** Sites are served under a sub-path, as GitHub Pages does. */
export const BASE = '/course/prunelab/';

/** Serves a folder on this machine, on a free port unless one is given. `answer` may reply in its place. */
export async function serveSite(folder, port = 0, answer = (_request, _response) => {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(BASE)) return void response.writeHead(404).end();
    request.url = request.url.slice(BASE.length - 1);
    answer(request, response);
    if (!response.writableEnded) files(request, response);
  });
  await new Promise((resolve, reject) => server.once('error', reject).listen(port, '127.0.0.1', resolve));
  return {
    address: `http://127.0.0.1:${server.address().port}${BASE}`,
    stop: () => server.close().closeAllConnections(),
  };
}
