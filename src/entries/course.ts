// Each level is played in a game.
import './game.js';
import { PegSolitaireCourse } from '../features/course/peg-solitaire-course.js';
import { define } from '../platform/element/define.js';

export { PegSolitaireCourse };
export { registerLocale } from '../platform/language/registry.js';

declare global {
  interface HTMLElementTagNameMap {
    'peg-solitaire-course': PegSolitaireCourse;
  }
}

define('peg-solitaire-course', PegSolitaireCourse);
