import type { CSSResult, TemplateResult } from 'lit';
import type { Session } from '../owners/dealer.js';
import type { GameScreen } from '../view/game-screen.js';

export interface MenuPart {
  readonly styles: CSSResult;
  create(session: Session, changed: () => void): Menu;
}

/** One game's menu, and the panels that it leads to. */
export interface Menu {
  /** The name of the open panel. The menu's own list is `menu`. */
  readonly panel: string | undefined;
  /** Whether that panel speaks of holes by their names. */
  readonly namesHoles: boolean;
  /** With no panel, closes the one that is open. */
  open(panel?: 'menu' | 'setup'): void;
  /** Gives nothing unless a panel is open that the page's settings offer. */
  view(screen: GameScreen): TemplateResult | undefined;
}
