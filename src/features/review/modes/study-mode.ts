import type { Scene } from '../../../board/scene.js';
import type { Task } from '../../../core/latest-task.js';
import type { Run } from '../../../game/player/run.js';
import type { BoardMode } from '../../../game/parts/board-mode.js';
import type { StudiedGame } from '../../../game/parts/review.js';
import type { Sentences } from '../../../game/view/status/sentence.js';
import type { Say } from '../../../platform/language/translator.js';
import type { Action, Actions } from '../../../platform/ui/buttons.js';

const CLOSE_ICON = 'm6 6 12 12M18 6 6 18';

/** What the modes of a review share: their game, and searches that end when the mode does. */
export abstract class StudyMode implements BoardMode {
  readonly name: string = 'studying';
  abstract readonly actions: Actions;
  protected readonly game: StudiedGame;
  /** The game's run when the mode began. */
  protected readonly run: Run;
  readonly #ending = new AbortController();

  constructor(game: StudiedGame) {
    this.game = game;
    this.run = game.view.state.run;
  }

  abstract scene(pointedAt: number | undefined): Scene;
  abstract sentences(say: Say): Sentences;

  get isOutdated(): boolean {
    const { run } = this.game.view.state;
    return run.jumps.length !== this.run.jumps.length || run.over !== this.run.over;
  }

  end(): void {
    this.#ending.abort();
  }

  /** Redraws when the task is done. If it fails, the game says why. */
  protected search(task: Task): void {
    const { signal } = this.#ending;
    task(signal).then(this.game.changed, (error) => signal.aborted || this.game.failed(error));
  }

  protected closing(close = (): void => this.game.handTo()): Action {
    return { label: 'closePanel', name: 'closeMode', icon: CLOSE_ICON, act: close, guarded: true };
  }
}
