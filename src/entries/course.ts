// Each level is played in a game.
import './game.js';
import { define } from '../platform/element/define.js';
import { PegSolitaireCourse } from '../features/course/peg-solitaire-course.js';
import { courseTexts } from '../features/course/texts.js';
import { addedEnglish } from '../platform/language/registry.js';
import type { LevelDetail } from '../features/course/course-session.js';

export { PegSolitaireCourse };

declare global {
  interface HTMLElementTagNameMap {
    'peg-solitaire-course': PegSolitaireCourse;
  }

  interface GlobalEventHandlersEventMap {
    'peg-level': CustomEvent<LevelDetail>;
  }
}

Object.assign(addedEnglish(), courseTexts);
define('peg-solitaire-course', PegSolitaireCourse);
