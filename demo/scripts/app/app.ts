import { LANGUAGES } from 'virtual:element-facts';
import type { PegSolitaire } from '../../../src/entries/index.js';
import { GAME, hasTag } from '../../../src/hosts/embed/elements.js';
import '../../../src/hosts/embed/languages.js';
import { languageFiles } from '../../../src/platform/language/registry.js';
import { make } from '../dom.js';
import { keepStreak, offerToBringProgress } from './installed.js';
import { workOffline } from './offline.js';
import { build, ofThisBuild } from './this-build.js';

type Widget = HTMLElement & { ready: Promise<unknown>; player?: PegSolitaire };

// In place of the site's own, which name no build.
for (const language of LANGUAGES) {
  const src = ofThisBuild(`locales/${language}.js`);
  const add = (onload: (event: Event) => void, reject: (error: Error) => void): void => {
    const onerror = (): void => reject(new Error(`${src} did not come.`));
    document.head.append(make('script', { src, onload, onerror }));
  };
  languageFiles().set(language, () => new Promise(add));
}

/** Makes a page part of the app. `widget` gives the element that is in play on it. */
export async function startApp(widget: () => Widget | undefined): Promise<void> {
  const player = (): PegSolitaire | undefined => {
    const inPlay = widget()?.player ?? widget();
    return hasTag(inPlay, GAME) ? inPlay : undefined;
  };
  const isBetweenGames = (): boolean => {
    const game = player()?.game;
    return !!game && (!game.jumps.length || ['won', 'finished'].includes(game.status));
  };
  await customElements.whenDefined(GAME);
  await widget()?.ready;
  // Where the browser refuses, as it may in a private window, the page works as any other.
  if (build && 'serviceWorker' in navigator) workOffline(build, isBetweenGames).catch(console.warn);
  if (!matchMedia('(display-mode: standalone)').matches) return;
  keepStreak();
  addEventListener('peg-day', keepStreak);
  if (player()) offerToBringProgress(player);
}
