// Each puzzle is played in a game.
import './game.js';
import { PegSolitairePractice } from '../features/practice/peg-solitaire-practice.js';
import { define } from '../platform/element/define.js';

export { PegSolitairePractice };
export { registerLocale } from '../platform/language/registry.js';

declare global {
  interface HTMLElementTagNameMap {
    'peg-solitaire-practice': PegSolitairePractice;
  }
}

define('peg-solitaire-practice', PegSolitairePractice);
