import { createServer } from 'node:http';
import sirv from 'sirv';

/** Sites are served under a sub-path, as GitHub Pages does. */
export const BASE = '/course/prunelab/';

/** Serves a folder on this machine, on a free port unless one is given. */
export async function serveSite(folder, port = 0) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(BASE)) return void response.writeHead(404).end();
    request.url = request.url.slice(BASE.length - 1);
    files(request, response);
  });
  await new Promise((resolve, reject) => server.once('error', reject).listen(port, '127.0.0.1', resolve));
  return {
    address: `http://127.0.0.1:${server.address().port}${BASE}`,
    stop: () => server.close().closeAllConnections(),
  };
}
