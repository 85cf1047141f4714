// Serves the built demo site on this computer alone.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';

const ROOT = 'site';
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.map': 'application/json',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.jpg': 'image/jpeg',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
  '.zip': 'application/zip',
};

const RELOADS = '/reloads';
const RELOADER = `<script>new EventSource('${RELOADS}').onmessage = () => location.reload()</script>`;

async function sendFile(url, response, pageEnding) {
  try {
    const path = normalize(decodeURIComponent(new URL(url, 'http://localhost').pathname));
    const file = join(ROOT, /[\\/]$/.test(path) ? `${path}index.html` : path);
    const body = await readFile(file);
    response.writeHead(200, { 'content-type': TYPES[extname(file)] ?? 'application/octet-stream' });
    response.end(extname(file) === '.html' ? body + pageEnding : body);
  } catch {
    response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
  }
}

function explain(error) {
  const isTaken = error.code === 'EADDRINUSE';
  console.error(isTaken ? `Port ${error.port} is in use. Set PORT to another.` : error.message);
  process.exit(1);
}

/** With `reloadsPages`, each page listens for `reloadPages`. */
export function serveSite({ reloadsPages = false } = {}) {
  const openPages = new Set();
  const server = createServer(({ url }, response) => {
    if (url !== RELOADS) return sendFile(url, response, reloadsPages ? RELOADER : '');
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    openPages.add(response.on('close', () => openPages.delete(response)));
  });
  server.on('error', explain);
  server.listen(process.env.PORT ?? 8000, '127.0.0.1', () => {
    console.log(`The demo is at http://localhost:${server.address().port}/`);
  });
  return { reloadPages: () => openPages.forEach((page) => page.write('data: built\n\n')) };
}
