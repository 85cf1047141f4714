import { PegSolitaireTeaser } from '../features/daily/teaser/peg-solitaire-teaser.js';
import { define } from '../platform/element/define.js';
import * as boardsPart from '../platform/worker/boards.js';
import { boards } from '../platform/worker/runners.js';

export { PegSolitaireTeaser };
export { registerLocale } from '../platform/language/registry.js';

declare global {
  interface HTMLElementTagNameMap {
    'peg-solitaire-teaser': PegSolitaireTeaser;
  }
}

// Its figure is made at once, so the generator comes with it.
boards.provide(boardsPart);
define('peg-solitaire-teaser', PegSolitaireTeaser);
