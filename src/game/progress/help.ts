/**
 * Help stays with a puzzle until that is won.
 *
 *     key    peg-solitaire:help:CODE
 *     value  { version: 1, helpedAt, helped? }
 *
 * `helpedAt` is when the last help was given, in milliseconds since 1970. A win sets `helped` to
 * false and leaves that time, so it clears no help that was given later, here or on another device.
 */
import { type Format, isTime, timeAfter } from '../../platform/storage/format.js';
import type { Store } from '../../platform/storage/store.js';
import { VersionedStore } from '../../platform/storage/versioned-store.js';

export interface Help {
  readonly helped: boolean;
  readonly helpedAt: number;
}

export const NO_HELP: Help = { helped: false, helpedAt: 0 };

/** Most are random challenges that were left and will never come up again. */
export const MAX_HELPED_PUZZLES = 200;

/** Earlier releases did not always store the time. */
export function readHelp(helped: boolean, helpedAt: unknown): Help {
  return { helped, helpedAt: Math.max(isTime(helpedAt) ? helpedAt : 0, helped ? 1 : 0) };
}

export function mergeHelp(a: Help, b: Help): Help {
  if (a.helpedAt === b.helpedAt) return { helped: a.helped && b.helped, helpedAt: a.helpedAt };
  const { helped, helpedAt } = a.helpedAt > b.helpedAt ? a : b;
  return { helped, helpedAt };
}

export function moreHelp(help: Help, now: Date): Help {
  return { helped: true, helpedAt: timeAfter(help.helpedAt, now) };
}

export const HELP_FORMAT: Format<Help> = {
  sort: 'help',
  version: 1,
  read: ({ helped, helpedAt }) => readHelp(helped !== false, helpedAt),
  write: ({ helped, helpedAt }) => ({ helpedAt, helped }),
  merge: mergeHelp,
  // Help that a win has cleared is counted apart, so that it pushes out none that still holds.
  surplus: (items) =>
    [true, false].flatMap((isCleared) =>
      items
        .filter(([, { helped }]) => (helped === false) === isCleared)
        .sort(([, a], [, b]) => Number(b.helpedAt) - Number(a.helpedAt))
        .slice(MAX_HELPED_PUZZLES)
        .map(([key]) => key),
    ),
};

export class HelpedPuzzles {
  readonly #items: VersionedStore<Help>;

  constructor(store: Store) {
    this.#items = new VersionedStore(store, HELP_FORMAT);
  }

  has(puzzle: string): boolean {
    return this.#items.get(puzzle)?.helped ?? false;
  }

  add(puzzle: string, now: Date): void {
    this.#items.merge(puzzle, moreHelp(this.#items.get(puzzle) ?? NO_HELP, now));
    this.#items.removeSurplus();
  }

  noteWin(puzzle: string): void {
    const help = this.#items.get(puzzle);
    if (help) this.#items.merge(puzzle, { ...help, helped: false });
  }

  clear(): void {
    this.#items.clear();
  }
}
