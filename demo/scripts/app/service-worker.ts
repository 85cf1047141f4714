// Keeps the app's pages and files for when there is no network.
import { PrecacheController } from 'workbox-precaching';
import { BUILD_PARAMETER, nameOfBuild } from './builds.js';

/** From the build. `FILES` has each file's hash, by its path. */
declare const BUILD: string, PAGES: string[], FILES: Record<string, string>;

// TypeScript cannot hold a worker's types beside a page's.
interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** A network that is slower than this is taken for none. */
const PATIENCE_MS = 3000;

const { scope } = self.registration;
const cacheName = nameOfBuild(scope, BUILD);
const fetchedAfresh = (request: Request): Request => new Request(request, { cache: 'no-cache' });

/** Half an upload, or an owner's own home page, is refused. A host may add to a page, so that has no hash. */
async function isOfThisBuild({ integrity }: Request, response: Response): Promise<boolean> {
  return response.ok && (!!integrity || (await response.clone().text()).includes(BUILD));
}

const precache = new PrecacheController({
  cacheName,
  plugins: [
    {
      requestWillFetch: async ({ request }) => fetchedAfresh(request),
      cacheWillUpdate: async ({ request, response }) =>
        (await isOfThisBuild(request, response)) ? response : null,
    },
  ],
});
precache.addToCacheList([
  ...PAGES.map((url) => ({ url, revision: null })),
  ...Object.entries(FILES).map(([file, integrity]) => ({
    url: `${file}?${BUILD_PARAMETER}=${BUILD}`,
    revision: null,
    integrity,
  })),
]);

/** The network comes first, so a page that is opened is the one that the site has now. */
async function answerPage(request: Request, page: string): Promise<Response> {
  const fetched = fetch(fetchedAfresh(request));
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fetched, late]).catch(() => undefined);
  if (response && response.status < 500) return response;
  return (await precache.matchPrecache(page)) ?? fetched;
}

async function answerFile(request: Request, build: string): Promise<Response> {
  const where = { cacheName: nameOfBuild(scope, build), ignoreVary: true };
  return (await caches.match(request, where)) ?? fetch(request);
}

/** A build stays while a page of it is open. A later cache is that of an update on its way. */
async function dropEarlierBuilds(): Promise<void> {
  const [names, { held = [] }] = await Promise.all([caches.keys(), navigator.locks.query()]);
  for (const name of names.slice(0, names.indexOf(cacheName))) {
    const isOpen = held.some((lock) => lock.name === name);
    if (name.startsWith(nameOfBuild(scope, '')) && !isOpen) await caches.delete(name);
  }
}

self.addEventListener('install', (event) => {
  void precache.install(event);
  void self.skipWaiting();
});

self.addEventListener('activate', (event) => {
  event.waitUntil(dropEarlierBuilds().then(() => self.clients.claim()));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const { origin, pathname, searchParams } = new URL(request.url);
  const path = (origin + pathname).slice(scope.length) || 'index.html';
  const build = searchParams.get(BUILD_PARAMETER);
  if (request.mode === 'navigate' && PAGES.includes(path))
    event.respondWith(answerPage(request, path));
  else if (build && Object.hasOwn(FILES, path)) event.respondWith(answerFile(request, build));
});
