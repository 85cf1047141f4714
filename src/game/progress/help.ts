/**
 * Help stays with a puzzle until that is won.
 *
 *     key    peg-solitaire:help:CODE
 *     value  { version: 2, helps, cleared }
 *
 * Each help is named by the time at which it was given. A win moves those that it knows of from
 * `helps` to `cleared`, so it clears none from another device, whatever that one's clock says.
 */
import { type Fields, type Format, isTime, timeAfter } from '../../platform/storage/format.js';

export interface Help {
  readonly helps: readonly number[];
  readonly cleared: readonly number[];
}

export const NO_HELP: Help = { helps: [], cleared: [] };

/** Most are random challenges that were left and will never come up again. */
export const MAX_HELPED_PUZZLES = 200;

export function readHelp({ helps, cleared }: Fields): Help {
  const times = (list: unknown): number[] => (Array.isArray(list) ? list.filter(isTime) : []);
  return mergeHelp({ helps: times(helps), cleared: times(cleared) }, NO_HELP);
}

export function writeHelp({ helps, cleared }: Help): Fields {
  return {
    helps: helps.length ? helps : undefined,
    cleared: cleared.length ? cleared : undefined,
  };
}

export function mergeHelp(a: Help, b: Help): Help {
  const sorted = (times: number[]): number[] => [...new Set(times)].sort((x, y) => x - y);
  const cleared = sorted([...a.cleared, ...b.cleared]);
  const helps = sorted([...a.helps, ...b.helps]).filter((time) => !cleared.includes(time));
  return { helps, cleared };
}

export function moreHelp({ helps, cleared }: Help, now: Date): Help {
  return { helps: [timeAfter(Math.max(0, ...helps, ...cleared), now)], cleared: [] };
}

export function afterWin({ helps }: Help): Help {
  return { helps: [], cleared: helps };
}

export const HELP_FORMAT: Format<Help> = {
  sort: 'help',
  version: 2,
  read: readHelp,
  write: writeHelp,
  merge: mergeHelp,
  // Help that a win has cleared is counted apart, so that it pushes out none that still holds.
  surplus(items, now) {
    const puzzles = items.map(([key, fields]) => {
      const { helps, cleared } = readHelp(fields);
      const age = Math.abs(now.getTime() - (helps.at(-1) ?? cleared.at(-1) ?? 0));
      return { key, isHelped: helps.length > 0, age };
    });
    return [true, false].flatMap((kind) =>
      puzzles
        .filter(({ isHelped }) => isHelped === kind)
        .sort((a, b) => a.age - b.age)
        .slice(MAX_HELPED_PUZZLES)
        .map(({ key }) => key),
    );
  },
};
