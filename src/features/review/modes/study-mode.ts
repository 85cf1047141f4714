import type { Scene } from '../../../board/scene.js';
import type { Task } from '../../../core/latest-task.js';
import { ICONS } from '../../../game/player/buttons.js';
import type { Game } from '../../../game/player/game.js';
import type { Mode } from '../../../game/player/mode.js';
import type { Player } from '../../../game/player/player.js';
import { Run } from '../../../game/player/run.js';
import type { Sentences } from '../../../game/player/sentence.js';
import type { Say } from '../../../platform/language/translator.js';
import { type Action, type Actions, CLOSE } from '../../../platform/ui/buttons.js';
import type { GameReview } from '../game-review.js';

/** What the modes of a review share: their game, and searches that end when the mode does. */
export abstract class StudyMode implements Mode {
  readonly name: string = 'studying';
  abstract readonly actions: Actions;
  protected readonly player: Player;
  protected readonly game: Game;
  /** The game's run when the mode began. */
  protected readonly run: Run;
  readonly #ending = new AbortController();

  constructor(player: Player) {
    this.player = player;
    this.game = player.game;
    this.run = player.game.run;
  }

  abstract scene(pointedAt: number | undefined): Scene;
  abstract sentences(say: Say): Sentences;

  get isOutdated(): boolean {
    return this.hasMovedOn || !this.player.hasButtons || this.game.hintMode === 'off';
  }

  protected get hasMovedOn(): boolean {
    const { run } = this.game;
    return run.jumps.length !== this.run.jumps.length || run.over !== this.run.over;
  }

  end(): void {
    this.#ending.abort();
  }

  /** Redraws when the task is done. If it fails, the game says why. */
  protected search(task: Task): void {
    const { signal } = this.#ending;
    const fail = (error: unknown): void => {
      this.player.enter(undefined);
      this.player.explain(error);
    };
    task(signal).then(
      () => this.redraw(),
      (error) => signal.aborted || fail(error),
    );
  }

  protected redraw(): void {
    this.player.element.requestUpdate();
  }

  /** Redraws, and drops a question that was about what has just been left. */
  protected moveOn(): void {
    this.player.ask(undefined);
  }

  /** The kind way on, which costs nothing. */
  protected get tryAgain(): Action {
    return { label: 'tryAgain', act: () => this.game.restart(), primary: true, guarded: true };
  }

  /** Shows a jump, which is help. */
  protected showingBetter(review: GameReview, index: number | undefined): Action {
    const show = (): void => {
      review.corrected.add(index!);
      this.game.countHelp();
    };
    return {
      label: 'showBetter',
      icon: ICONS.hint,
      act: () => this.player.withHelp(show),
      off: index === undefined || !review.jumps[index]?.better || review.corrected.has(index),
      guarded: true,
    };
  }

  protected closing(close = (): void => this.player.enter(undefined)): Action {
    return { label: 'closePanel', name: 'closeMode', icon: CLOSE, act: close, guarded: true };
  }
}

/** Goes on after the run's first jumps. To be taken back to there is help. */
export function playOnFrom(player: Player, played: number, goOn: () => void): void {
  const { game } = player;
  const { run } = game;
  const count = run.jumps.length - played;
  if (!count && !run.over) return goOn();
  player.withHelp(() => {
    const line = run.jumps.slice(0, played);
    game.show(
      run.over ? new Run(run.start, { line, played, helpedEarlier: true }) : run.undo(count),
    );
    game.countHelp();
    goOn();
  });
}
