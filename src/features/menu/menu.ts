import type { TemplateResult } from 'lit';
import type { Menu, MenuPart } from '../../game/parts/menu.js';
import type { GameScreen } from '../../game/view/game-screen.js';
import { addEnglish } from '../../platform/language/registry.js';
import { MenuState } from './menu-state.js';
import { menuTexts } from './texts.js';
import { panelView } from './view/panels.js';
import { menuStyles } from './view/styles.js';

addEnglish(menuTexts);

class MenuWithView extends MenuState implements Menu {
  view(screen: GameScreen): TemplateResult | undefined {
    return panelView({ ...screen, menu: this });
  }
}

export const menuPart: MenuPart = {
  styles: menuStyles,
  create: (session, changed) => new MenuWithView(session, changed),
};
