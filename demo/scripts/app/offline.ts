import { addressOf } from '../../../src/hosts/embed/query.js';
import { nameOfBuild } from './builds.js';

/** After a shorter absence, such as to paste a link in a chat, the screen must be as it was left. */
const LONG_ABSENCE_MS = 60 * 60 * 1000;

/** Has the app kept for when there is no network, unless the site has a service worker of its own. */
export async function workOffline(build: string, isBetweenGames: () => boolean): Promise<void> {
  const { serviceWorker, locks } = navigator;
  const script = addressOf('app-worker.js');
  const whileOpen = (): Promise<never> => new Promise(() => {});
  void locks.request(nameOfBuild(addressOf('./'), build), { mode: 'shared' }, whileOpen);

  const present = await serviceWorker.getRegistration();
  const worker = present?.installing ?? present?.waiting ?? present?.active;
  if (worker && worker.scriptURL !== script) return;
  takeUpdates(await serviceWorker.register(script), isBetweenGames);
}

/** A page that is never closed looks for an update, and takes it when the player comes back to no game. */
function takeUpdates(registration: ServiceWorkerRegistration, isBetweenGames: () => boolean): void {
  const first = registration.active ?? registration.waiting ?? registration.installing;
  let leftAt = Date.now();
  document.addEventListener('visibilitychange', () => {
    const isOutdated = first?.state === 'redundant';
    if (document.hidden) leftAt = Date.now();
    else if (isOutdated && Date.now() - leftAt > LONG_ABSENCE_MS && isBetweenGames())
      return location.reload();
    // With no network, the next time will do.
    registration.update().catch(() => {});
  });
}
