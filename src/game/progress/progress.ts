import type { Store } from '../../platform/storage/store.js';
import { VersionedStore } from '../../platform/storage/versioned-store.js';
import { HelpedPuzzles } from './help.js';
import { RECORD_FORMAT } from './records.js';
import type { Result } from './result.js';
import { SavedGames } from './saved-games.js';

/** All that is kept of a player's games in one store. */
export class Progress {
  readonly records: VersionedStore<Result>;
  readonly savedGames: SavedGames;
  readonly helpedPuzzles: HelpedPuzzles;

  constructor(store: Store) {
    this.records = new VersionedStore(store, RECORD_FORMAT);
    this.savedGames = new SavedGames(store);
    this.helpedPuzzles = new HelpedPuzzles(store);
  }

  /** Writes. If storage is full, removes the games that were left long ago and writes again. */
  writeMakingRoom(now: Date, write: () => boolean): boolean {
    return write() || (this.savedGames.removeStale(now) && write());
  }

  clear(): void {
    this.records.clear();
    this.savedGames.clear();
    this.helpedPuzzles.clear();
  }
}
