import type { GameScreen } from '../../../game/view/game-screen.js';
import type { MenuState } from '../menu-state.js';

/** What the menu's views draw from, and act through. */
export interface MenuScreen extends GameScreen {
  readonly menu: MenuState;
}
