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
import { VersionedStore } from '../rules.js';
import { settingsIn } from '../settings.js';

/** Where storage is blocked, games are still kept from one tile to the next. */
const unsaved = new Map();

const tabStore = {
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
  },
};

const latest = new VersionedStore(tabStore, {
  sort: 'play-page',
  version: 1,
  read: ({ query }) => settingsIn(query),
  write: (settings) => ({ query: `${new URLSearchParams(settings)}` }),
});

const runs = new VersionedStore(tabStore, {
  sort: 'play-page:run',
  version: 1,
  read: ({ jumps }) => jumps.map(([from, to]) => ({ from, to })),
  write: (jumps) => ({ jumps: jumps.map(({ from, to }) => [from, to]) }),
});

export const keptSettings = () => latest.get('latest') ?? {};
export const keepSettings = (settings) => latest.set('latest', settings);

export const isUnderWay = ({ status, jumps }) =>
  jumps.length > 0 && status !== 'won' && status !== 'finished';

export const keptJumps = (puzzle) => runs.get(puzzle) ?? [];

/** A run that is over is not kept: played again, a win with help would count as one without. */
export function keepJumps(game) {
  runs.set(game.puzzle, isUnderWay(game) ? game.jumps : []);
}
