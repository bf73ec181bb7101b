// The site carries its own manual, so that Help can link to it wherever the site stands, and offline.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { Marked, type Token } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import type { Plugin } from 'vite';

const ROOT = new URL('../../', import.meta.url);
const FOLDER = 'manual';
const STYLES = 'src/build/manual.css';

const read = (file: string): Buffer => readFileSync(new URL(file, ROOT));

/** Where a file of the repository is on the site, as seen from the manual. Source code is not there. */
function addressOf(file: string): string | null {
  if (file === 'README.md') return 'index.html';
  if (file.startsWith('docs/')) return file.slice('docs/'.length).replace(/\.md$/, '.html');
  return file.startsWith('public/') ? `../${file.slice('public/'.length)}` : null;
}

function relink(token: Token, from: string): void {
  if (token.type !== 'link' && token.type !== 'image') return;
  const href: string = token.href;
  // As in `#/play`, which names a view of the app.
  if (href.startsWith('#/')) token.href = `../${href}`;
  if (href.startsWith('#') || URL.canParse(href)) return;

  const [path] = href.split('#');
  const address = addressOf(posix.join(posix.dirname(from), path));
  if (address === null) Object.assign(token, { type: 'text' });
  else token.href = address + href.slice(path.length);
}

/** One Markdown file of the repository as a page that needs no script. */
export function manualPage(markdown: string, file: string): string {
  const marked = new Marked(gfmHeadingId(), { walkTokens: (token) => relink(token, file) });
  // What is too wide scrolls by itself, and the keyboard must be able to reach it.
  const body = marked.parse(markdown, { async: false }).replaceAll(/<(pre|table)>/g, '<$1 tabindex="0">');
  const title = /<h1[^>]*>(.*?)<\/h1>/.exec(body)?.[1].replaceAll(/<[^>]*>/g, '') ?? file;
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="UTF-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Manual</title>
<link rel="icon" href="../icon.svg" type="image/svg+xml">
<link rel="stylesheet" href="manual.css">
</head>
<body>
<nav><a href="../">Open Prunelab</a> <a href="index.html#manual">Contents of the manual</a></nav>
<main>
${body}</main>
</body>
</html>
`;
}

/** Every file of the manual, by its name in that folder. */
export function manualFiles(): Map<string, string | Buffer> {
  const docs = readdirSync(new URL('docs', ROOT), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(md|png|svg)$/.test(name))
    .map((name) => `docs/${name.replaceAll('\\', '/')}`);
  const files = new Map<string, string | Buffer>([[posix.basename(STYLES), read(STYLES)]]);
  for (const file of ['README.md', ...docs])
    files.set(addressOf(file)!, file.endsWith('.md') ? manualPage(String(read(file)), file) : read(file));
  return files;
}

export function manual(): Plugin {
  return {
    name: 'prunelab:manual',
    generateBundle(): void {
      for (const [name, source] of manualFiles())
        this.emitFile({ type: 'asset', fileName: `${FOLDER}/${name}`, source });
    },
    configureServer({ middlewares }): void {
      middlewares.use(`/${FOLDER}`, ({ url = '' }, response, next) => {
        const name = url.slice(1) || 'index.html';
        const source = manualFiles().get(name);
        if (source === undefined) return next();
        // A browser works out the other types by itself.
        if (name.endsWith('.css')) response.setHeader('Content-Type', 'text/css');
        if (name.endsWith('.svg')) response.setHeader('Content-Type', 'image/svg+xml');
        response.end(source);
      });
    },
  };
}
