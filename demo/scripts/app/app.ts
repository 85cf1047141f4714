import type { PegSolitaire } from '../../../src/entries/index.js';
import { GAME, type Widget, isOver, playerOf } from '../../../src/hosts/embed/elements.js';
import { offerLanguages } from '../../../src/hosts/embed/languages.js';
import { keepStreak, offerToBringProgress } from './installed.js';
import { workOffline } from './offline.js';
import { build, ofThisBuild } from './this-build.js';

// In place of the site's own, which name no build.
offerLanguages(ofThisBuild);

/** Makes a page part of the app. `widget` gives the element that is in play on it. */
export async function startApp(widget: () => Widget | undefined): Promise<void> {
  const player = (): PegSolitaire | undefined => playerOf(widget());
  const isBetweenGames = (): boolean => {
    const game = player()?.game;
    return !!game && (!game.jumps.length || isOver(game));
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
