/**
 * Help stays with a puzzle until that is won.
 *
 *     key    peg-solitaire:help:CODE
 *     value  { version: 2, helps, cleared }
 *
 * Each help is named by the time at which it was given. A win moves those that it knows of from
 * `helps` to `cleared`, so it clears none from another device, whatever that one's clock says.
 * Version 1 has only the last: `{ helpedAt?, helped? }`.
 */
import { type Fields, type Format, isTime, timeAfter } from '../../platform/storage/format.js';
import type { Store } from '../../platform/storage/store.js';
import { VersionedStore } from '../../platform/storage/versioned-store.js';

export interface Help {
  readonly helps: readonly number[];
  readonly cleared: readonly number[];
}

export const NO_HELP: Help = { helps: [], cleared: [] };

/** Most are random challenges that were left and will never come up again. */
export const MAX_HELPED_PUZZLES = 200;

export function readHelp({ helps, cleared, helped, helpedAt }: Fields, version: number): Help {
  const times = (list: unknown): number[] => (Array.isArray(list) ? list.filter(isTime) : []);
  if (version > 1) return mergeHelp({ helps: times(helps), cleared: times(cleared) }, NO_HELP);
  return helped
    ? { helps: [isTime(helpedAt) ? helpedAt : 1], cleared: [] }
    : { helps: [], cleared: times([helpedAt]) };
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
  read: (fields, version) => readHelp({ helped: true, ...fields }, version),
  write: writeHelp,
  merge: mergeHelp,
  // Help that a win has cleared is counted apart, so that it pushes out none that still holds.
  surplus(items, now) {
    const puzzles = items.map(([key, fields]) => {
      const { helps, cleared } = HELP_FORMAT.read(fields, fields.version as number)!;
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

export class HelpedPuzzles {
  readonly #items: VersionedStore<Help>;

  constructor(store: Store) {
    this.#items = new VersionedStore(store, HELP_FORMAT);
  }

  has(puzzle: string): boolean {
    return !!this.#items.get(puzzle)?.helps.length;
  }

  add(puzzle: string, now: Date): void {
    this.#items.merge(puzzle, moreHelp(this.#items.get(puzzle) ?? NO_HELP, now));
    this.#items.removeSurplus(now);
  }

  noteWin(puzzle: string): void {
    const help = this.#items.get(puzzle);
    if (help) this.#items.merge(puzzle, afterWin(help));
  }

  clear(): void {
    this.#items.clear();
  }
}
