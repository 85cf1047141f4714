/**
 * What the Play page keeps for as long as its tab is open. A later visit opens on today's puzzle,
 * and two tabs never write over each other.
 *
 *     key    peg-solitaire:play-page:latest     value  { version: 1, query }
 *            peg-solitaire:play-page:run:CODE          { version: 1, jumps: [[from, to], …] }
 *
 * The game's own `storage="game"` will not do here. It saves no Set-up challenge where the page
 * names a puzzle, and elsewhere that challenge would open in place of a tile's board.
 */
import type { GameState, Jump } from '../../../src/entries/index.js';
import type { LoadedGame } from '../../../src/hosts/embed/elements.js';
import { type Query, settingsIn } from '../../../src/hosts/embed/query.js';
import type { Store } from '../../../src/platform/storage/store.js';
import { VersionedStore } from '../../../src/platform/storage/versioned-store.js';

type Ends = Pick<Jump, 'from' | 'to'>;

/** Where storage is blocked, games are still kept from one tile to the next. */
const unsaved = new Map<string, string>();

const tabStore: Store = {
  // Items are only ever read by their keys, and written over.
  keys: () => [],
  remove() {},
  read(key) {
    try {
      return unsaved.get(key) ?? sessionStorage.getItem(key);
    } catch {
      return null;
    }
  },
  write(key, text) {
    try {
      sessionStorage.setItem(key, text);
      unsaved.delete(key);
    } catch {
      unsaved.set(key, text);
    }
    return !unsaved.has(key);
  },
};

const latest = new VersionedStore<Query>(tabStore, {
  sort: 'play-page',
  version: 1,
  read: ({ query }) => (typeof query === 'string' ? settingsIn(query) : undefined),
  write: (settings) => ({ query: `${new URLSearchParams(settings)}` }),
});

const runs = new VersionedStore<Ends[]>(tabStore, {
  sort: 'play-page:run',
  version: 1,
  read: ({ jumps }) =>
    Array.isArray(jumps) ? jumps.map(([from, to]: string[]) => ({ from, to })) : undefined,
  write: (jumps) => ({ jumps: jumps.map(({ from, to }) => [from, to]) }),
});

export const keptSettings = (): Query => latest.get('latest') ?? {};
export const keepSettings = (settings: Query): boolean => latest.set('latest', settings);

export const isUnderWay = ({ status, jumps }: GameState): boolean =>
  jumps.length > 0 && status !== 'won' && status !== 'finished';

export const keptJumps = (puzzle: string): Ends[] => runs.get(puzzle) ?? [];

/** A run that is over is not kept: played again, a win with help would count as one without. */
export function keepJumps(game: LoadedGame): void {
  runs.set(game.puzzle, isUnderWay(game) ? game.jumps : []);
}
