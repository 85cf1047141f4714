import type { Holding } from '../progress/result-store.js';
import type { HolderView } from '../view/game-screen.js';

/** All that a game knows of an element that holds it. There is one for each puzzle. */
export interface Holder extends HolderView {
  readonly holding: Holding;
  /** The game has sent its events. */
  afterEvents(): void;
}
