import type * as Pyodide from 'pyodide';
import { NUMPY_HOST, type CheckRequest, type CheckState, type Interruption } from './messages.ts';
import type { Report } from './report.ts';

interface Python {
  pyodide: Pyodide.PyodideAPI;
  check: (code: string, onReport: (json: string) => void) => string;
}

const ENTRY_POINT = `
from check_tictactoe import check_code

lambda code, on_report: check_code(code, lambda report: on_report(report.to_json())).to_json()
`;

function send(state: CheckState): void {
  postMessage(state);
}

async function fetchOrThrow(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}

/** Downloads the large files with progress, which Pyodide's own loader does not report. */
async function download({ pyodideUrl, sizes }: CheckRequest): Promise<Map<string, Blob>> {
  // The two scripts are imported rather than fetched.
  const files = Object.keys(sizes).filter((file) => !file.endsWith('.mjs'));
  const totalBytes = files.reduce((sum, file) => sum + sizes[file], 0);
  let bytes = 0;
  send({ phase: 'downloading', bytes, totalBytes });

  async function downloadOne(file: string): Promise<[string, Blob]> {
    const { body } = await fetchOrThrow(pyodideUrl + file);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output): void {
        bytes += chunk.length;
        send({ phase: 'downloading', bytes, totalBytes });
        output.enqueue(chunk);
      },
    });
    const headers = file.endsWith('.wasm') ? { 'Content-Type': 'application/wasm' } : undefined;
    return [pyodideUrl + file, await new Response(body?.pipeThrough(counter), { headers }).blob()];
  }

  return new Map(await Promise.all(files.map(downloadOne)));
}

/** Runs a task during which `fetch` answers from the given files, so that nothing is downloaded twice. */
async function serving<T>(files: Map<string, Blob>, task: () => Promise<T>): Promise<T> {
  const realFetch = globalThis.fetch;
  globalThis.fetch = (input, options): Promise<Response> => {
    const file = files.get(input instanceof Request ? input.url : input.toString());
    return file ? Promise.resolve(new Response(file)) : realFetch(input, options);
  };
  try {
    return await task();
  } finally {
    globalThis.fetch = realFetch;
  }
}

async function startPython(request: CheckRequest): Promise<Python> {
  const [files, checker, { loadPyodide, version }] = await Promise.all([
    download(request),
    fetchOrThrow(request.checkerUrl).then((response) => response.text()),
    import(/* @vite-ignore */ `${request.pyodideUrl}pyodide.mjs`) as Promise<typeof Pyodide>,
  ]);
  send({ phase: 'starting' });
  const packageBaseUrl = `https://${NUMPY_HOST}/pyodide/v${version}/full/`;
  const pyodide = await serving(files, () => loadPyodide({ indexURL: request.pyodideUrl, packageBaseUrl }));
  pyodide.FS.writeFile('check_tictactoe.py', checker);
  return { pyodide, check: pyodide.runPython(ENTRY_POINT) as Python['check'] };
}

async function fetchNumpy({ pyodide }: Python): Promise<void> {
  send({ phase: 'fetching numpy' });
  await pyodide.loadPackage('numpy', { messageCallback: () => {}, errorCallback: () => {} });
  // loadPackage resolves even when the download fails. This throws if it did.
  pyodide.runPython('import numpy');
}

let python: Python | undefined;

async function run(request: CheckRequest): Promise<void> {
  let causeIfThrown: Interruption = 'no python';
  try {
    python ??= await startPython(request);
    causeIfThrown = 'no numpy';
    if (request.fetchNumpy) await fetchNumpy(python);
    causeIfThrown = 'crashed';
    send({ phase: 'checking' });
    const result = python.check(request.code, (json) =>
      send({ phase: 'checking', report: JSON.parse(json) as Report }),
    );
    send({ phase: 'done', report: JSON.parse(result) as Report });
  } catch {
    send({ phase: 'interrupted', cause: causeIfThrown });
  }
}

addEventListener('message', (event: MessageEvent<CheckRequest>) => void run(event.data));
