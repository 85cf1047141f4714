import type { ListedPuzzle } from '../../core/reading/puzzle-list.js';
import { classicOfCode } from '../../core/rules/classics.js';
import type { Chapter, Level } from './level.js';

/** An id is the classic's name or the code, so it stays when the list grows or is reordered. */
export function ownCourse(list: readonly ListedPuzzle[]): Chapter[] {
  const levels = list.map(({ puzzle, title, text }, index): Level => {
    const classic = classicOfCode(puzzle);
    const repeats = list.slice(0, index).filter((other) => other.puzzle === puzzle).length;
    return {
      id: (classic ?? puzzle) + (repeats ? `~${repeats + 1}` : ''),
      puzzle,
      title: title ? { own: title } : classic,
      text: text ? { own: text } : undefined,
    };
  });
  return [{ levels }];
}
