// Each level is played in a game.
import './game.js';
import { define } from '../elements/common/define.js';
import { PegSolitaireCourse } from '../elements/course/peg-solitaire-course.js';
import { courseTexts } from '../locales/course.js';
import { addedEnglish } from '../locales/registry.js';
import type { LevelDetail } from '../session/course-session.js';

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
