import type { Lesson } from '../model/lesson.js';
import type { GameView } from '../model/play-state.js';
import type { Run } from '../model/run.js';
import type { Result } from './records.js';
import type { Store } from '../../platform/storage/store.js';

/** What has come of a run's result. */
export interface OfferOutcome {
  /** Whether the player is told of a personal best. */
  readonly isNewBest: boolean;
  /** False if something that should have been stored will not outlast the page. */
  readonly isStored: boolean;
}

/** Keeps what outlasts a run of one puzzle: whether it has had help, and its best result. */
export interface ResultStore {
  /** Whether help counts against the next run. */
  readonly isHelped: boolean;
  readonly best: Result | undefined;
  noteHelp(): void;
  /** The run has changed. */
  noteRun?(run: Run): void;
  /** The run has ended. */
  offer(game: GameView): OfferOutcome;
}

/** An element that holds a game, such as the daily, gives it one of these for each puzzle. */
export interface Holding {
  readonly results: ResultStore;
  readonly lesson?: Lesson;
  /** Where the game is saved, and under what name. */
  readonly store: Store;
  readonly place: string;
  /** What to show in place of a run that is not under way. */
  runToOpen(run: Run): Run;
}
