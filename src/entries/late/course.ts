import { PegSolitaireCourse } from '../../features/course/peg-solitaire-course.js';
import { define } from '../../platform/element/define.js';
import { start as startGame } from './game.js';

export function start(): void {
  startGame();
  define('peg-solitaire-course', PegSolitaireCourse);
}
