import type { ListedPuzzle } from '../../core/reading/puzzle-list.js';
import { classicOfCode } from '../../core/rules/classics.js';
import type { MessageKey } from '../../locales/en.js';

/** One of the built-in texts, or an author's own. */
export type Wording = MessageKey | { own: string };

/** A way to clear a block, or the plain jumps that are left when the blocks have gone. */
export type Trick = 'three' | 'six' | 'crowdedSix' | 'ell' | 'jumps';

export interface Level {
  /** Progress is filed under it, so it names its puzzle for good. */
  readonly id: string;
  /** A puzzle code. */
  readonly puzzle: string;
  /** Without one, a level goes by its number. */
  readonly title?: Wording;
  readonly text?: Wording;
  /** The win that is taught. Hints follow it. */
  readonly plan?: readonly (readonly [Trick, jumps: string])[];
  /** How much of the plan is drawn on the board. */
  readonly shows?: 'nextJump' | 'nextBlock' | 'allBlocks';
  /** Winning it unaided is what the course is for. */
  readonly isSummit?: boolean;
}

export interface Chapter {
  readonly title?: MessageKey;
  readonly levels: readonly Level[];
}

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
