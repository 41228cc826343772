// A static host on a free loopback port. By default it is the plainest there is: no CORS, no gzip.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const projectDir = fileURLToPath(new URL('../..', import.meta.url));
export const distDir = join(projectDir, 'dist');

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** An empty page, for calling the API. The icon link spares a request that would fail. */
export const BLANK_PAGE =
  '<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title><link rel="icon" href="data:,">';

/**
 * Serves `dir` under the path `base`, with extra `headers`. The host it returns can be changed while it runs:
 *
 * - `url` ends in a slash, and `requests` lists the paths asked for.
 * - `dir` is the directory served, and `pages` maps further paths to their text. blank.html is always there.
 * - `intercept(path, response)` may answer a request itself, and then returns true.
 */
export async function serve({ dir = distDir, base = '/', headers = {}, pages = {} } = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, host.url);
    if (!pathname.startsWith(base)) return response.writeHead(pathname === '/favicon.ico' ? 204 : 404).end();
    const path = pathname.slice(base.length).replace(/(^|\/)$/, '$1index.html');
    host.requests.push(path);
    if (await host.intercept?.(path, response)) return;
    const content = host.pages[path] ?? (await readFile(join(host.dir, path)).catch(() => undefined));
    if (content === undefined) return response.writeHead(path === 'favicon.ico' ? 204 : 404, headers).end();
    response.writeHead(200, { 'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream', ...headers });
    response.end(content);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const host = {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    dir,
    pages: { 'blank.html': BLANK_PAGE, ...pages },
    requests: [],
    intercept: undefined,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
