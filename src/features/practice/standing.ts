/**
 * Where a player stands in practice, and the name of this device, which stays on it.
 *
 *     key    peg-solitaire:practice:main
 *     value  { version: 1, turn, winsBefore, puzzle, level, misses, helped, reached?, best, wins }
 *
 *     key    peg-solitaire:device:name
 *     value  { version: 1, name }
 *
 * `turn` counts the puzzles before this one, and `winsBefore` those that were won. A merge keeps the
 * puzzle with more wins behind it, and else the later. `puzzle` is a code, as a later release may make
 * another from the same seed. `wins` counts each device's wins by its name, so a merge can add them up.
 */
import { formatCode, parseCode } from '../../core/rules/code.js';
import { TOP_LEVEL } from '../../engine/practice/levels.js';
import { type Lineage, isName, joined, readLineage } from '../../game/progress/lineage.js';
import { type Format, higher, isCount } from '../../platform/storage/format.js';
import type { Effort } from './level-rule.js';

/** One puzzle of a player's practice. */
export interface Step extends Effort {
  readonly turn: number;
  readonly winsBefore: number;
  readonly puzzle: string;
  /** The level that its win has led to. */
  readonly reached?: number;
}

export interface Standing extends Step {
  /** The highest level that has been reached. */
  readonly best: number;
  readonly wins: Lineage;
}

/** The same for every state of one puzzle. */
export function nameOf({ turn, winsBefore, level, puzzle }: Step): string {
  return `${turn} ${winsBefore} ${level} ${puzzle}`;
}

function isLevel(value: unknown): value is number {
  return isCount(value) && value >= 1 && value <= TOP_LEVEL;
}

function laterStep(a: Step, b: Step): Step {
  if (nameOf(a) === nameOf(b) && a.reached === b.reached)
    return { ...a, misses: Math.max(a.misses, b.misses), helped: a.helped || b.helped };
  const rankOf = ({ winsBefore, turn, reached = 0, level }: Step): number[] => [
    winsBefore + Math.sign(reached),
    turn,
    reached,
    level,
  ];
  return higher(a, b, rankOf, nameOf);
}

export const PRACTICE_FORMAT: Format<Standing> = {
  sort: 'practice',
  version: 1,
  read(fields) {
    const { turn, winsBefore, level, misses, reached, best } = fields;
    const puzzle = formatCode(parseCode(fields.puzzle as string));
    // An empty `wins` is absent from a link, and comes back from PHP as `[]`.
    const wins = readLineage({ ...Object(fields.wins) });
    if (!isCount(turn) || !isCount(winsBefore) || !isCount(misses) || !wins) return undefined;
    if (!isLevel(level) || !isLevel(best) || (reached !== undefined && !isLevel(reached)))
      return undefined;
    const helped = fields.helped === true;
    return { turn, winsBefore, puzzle, level, misses, helped, reached, best, wins };
  },
  // In one order, so that equal standings are equal text.
  write({ turn, winsBefore, puzzle, level, misses, helped, reached, best, wins }) {
    return { turn, winsBefore, puzzle, level, misses, helped, reached, best, wins };
  },
  merge: (a, b) => ({
    ...laterStep(a, b),
    best: Math.max(a.best, b.best),
    wins: joined([a.wins, b.wins]),
  }),
};

export const DEVICE_FORMAT: Format<string> = {
  sort: 'device',
  version: 1,
  read: ({ name }) => (isName(name) ? name : undefined),
  write: (name) => ({ name }),
  merge: (a, b) => higher(a, b, () => []),
};
