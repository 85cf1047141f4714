/**
 * Where a player stands in practice, and the name of this device, which stays on it.
 *
 *     key    peg-solitaire:practice:main
 *     value  { version: 1, turn, puzzle, level, misses, helped, reached?, best, wins }
 *
 *     key    peg-solitaire:device:name
 *     value  { version: 1, name }
 *
 * `turn` counts the puzzles before this one, and the later turn wins a merge. `puzzle` is a code, as a
 * later release may make another from the same seed. `wins` counts each device's won puzzles by its
 * name, so that a merge adds them up and counts none twice.
 */
import { formatCode, parseCode } from '../../core/rules/code.js';
import { TOP_LEVEL } from '../../engine/practice/levels.js';
import { type Lineage, joined, readLineage } from '../../game/progress/lineage.js';
import { type Format, higher, isCount } from '../../platform/storage/format.js';
import type { Effort } from './level-rule.js';

/** One puzzle of a player's practice. */
export interface Step extends Effort {
  readonly turn: number;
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
export function nameOf({ turn, level, puzzle }: Step): string {
  return `${turn} ${level} ${puzzle}`;
}

function isLevel(value: unknown): value is number {
  return isCount(value) && value >= 1 && value <= TOP_LEVEL;
}

function laterStep(a: Step, b: Step): Step {
  if (nameOf(a) === nameOf(b) && a.reached === b.reached)
    return { ...a, misses: Math.max(a.misses, b.misses), helped: a.helped || b.helped };
  return higher(a, b, ({ turn, reached, level }) => [turn, reached ?? 0, level], nameOf);
}

export const PRACTICE_FORMAT: Format<Standing> = {
  sort: 'practice',
  version: 1,
  read(fields) {
    const { turn, level, misses, reached, best } = fields;
    const puzzle = formatCode(parseCode(fields.puzzle as string));
    // A link leaves an empty count out, and PHP makes a list of it.
    const wins = readLineage({ ...Object(fields.wins) });
    if (!isCount(turn) || !isLevel(level) || !isCount(misses) || !isLevel(best) || !wins)
      return undefined;
    if (reached !== undefined && !isLevel(reached)) return undefined;
    return { turn, puzzle, level, misses, helped: fields.helped === true, reached, best, wins };
  },
  write({ turn, puzzle, level, misses, helped, reached, best, wins }) {
    return { turn, puzzle, level, misses, helped, reached, best, wins };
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
  read: ({ name }) => (readLineage({ [`${name}`]: 0 }) && (name as string)) || undefined,
  write: (name) => ({ name }),
  merge: (a, b) => higher(a, b, () => []),
};
