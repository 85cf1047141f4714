import type { ElementStore } from '../../platform/storage/element-store.js';
import type { GameView } from '../model/play-state.js';
import type { Run } from '../player/run.js';
import type { Result } from './result.js';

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
  /** The player has changed the run. */
  noteRun?(run: Run): void;
  /** The run has ended. */
  offer(game: GameView): OfferOutcome;
}

/** Stores a result. One from before consent is judged again, by the help that storage then holds. */
export function storeResult(
  store: ElementStore,
  results: Pick<ResultStore, 'isHelped'>,
  result: Result,
  write: (result: Result) => boolean,
): boolean {
  return store.decide(() => write({ ...result, aided: result.aided || results.isHelped }));
}
