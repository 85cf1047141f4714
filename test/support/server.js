import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const read = (path) => readFileSync(new URL(path, import.meta.url));

/** No charset and no CORS header, as on many real servers. */
function scripts() {
  const list = (folder) => readdirSync(new URL(folder, import.meta.url));
  const widgets = list('../../dist').filter((file) => file.startsWith('peg-solitaire'));
  const others = ['locales', 'parts'].flatMap((folder) =>
    list(`../../dist/${folder}`).map((file) => `${folder}/${file}`),
  );
  return [
    ['/probe.js', read('./host-probe.js')],
    ...[...widgets, ...others]
      .filter((file) => file.endsWith('.js'))
      .map((file) => [`/${file}`, read(`../../dist/${file}`)]),
  ].map(([path, body]) => [path, { body, headers: { 'Content-Type': 'text/javascript' } }]);
}

/** Serves the built scripts, and whatever a test publishes, from a loopback origin of its own. */
export async function startServer() {
  const files = new Map(scripts());
  const posted = [];
  const obstacles = new Map();
  const server = createServer(async (request, response) => {
    if (request.method === 'POST') posted.push(await text(request));
    const [, obstacle] = [...obstacles].find(([start]) => request.url.startsWith(start)) ?? [];
    const answer = (await obstacle?.()) ?? true;
    const file = answer.body ? answer : answer && files.get(request.url.split('?')[0]);
    const { body, headers } = file || {};
    response.writeHead(body ? 200 : 404, { 'Cache-Control': 'no-store', ...headers }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  return {
    origin,
    /** The body of each POST so far. */
    posted,
    /** By the start of a path, a function that is awaited first. It may give false for a 404, or another answer. */
    obstacles,
    serve: (path, body, headers) => void files.set(path, { body, headers }),
    /** Returns the new page's address. */
    publish(body, headers) {
      const path = `/page-${files.size}`;
      files.set(path, {
        body,
        headers: { 'Content-Type': 'text/html; charset=utf-8', ...headers },
      });
      return origin + path;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
