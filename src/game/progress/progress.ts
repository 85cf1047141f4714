import { HelpedPuzzles } from './helped-puzzles.js';
import { Records } from './records.js';
import { SavedGames } from './saved-games.js';
import type { Store } from '../../platform/storage/store.js';

/** All that is kept of a player's games in one store. */
export class Progress {
  readonly records: Records;
  readonly savedGames: SavedGames;
  readonly helpedPuzzles: HelpedPuzzles;

  constructor(store: Store) {
    this.records = new Records(store);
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
