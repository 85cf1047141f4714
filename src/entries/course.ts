// Each level is played in a game.
import './game.js';
import type { LevelDetail } from '../features/course/course-session.js';
import { PegSolitaireCourse } from '../features/course/peg-solitaire-course.js';
import { define } from '../platform/element/define.js';

export { PegSolitaireCourse };
export { registerLocale } from '../platform/language/registry.js';

declare global {
  interface HTMLElementTagNameMap {
    'peg-solitaire-course': PegSolitaireCourse;
  }

  interface GlobalEventHandlersEventMap {
    'peg-level': CustomEvent<LevelDetail>;
  }
}

define('peg-solitaire-course', PegSolitaireCourse);
