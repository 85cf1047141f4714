import type { Scene } from '../../../board/scene.js';
import type { Task } from '../../../core/latest-task.js';
import type { Jump } from '../../../core/rules/board.js';
import { beginsWith } from '../../../core/rules/moves.js';
import type { Game } from '../../../game/player/game.js';
import type { Mode } from '../../../game/player/mode.js';
import type { Player } from '../../../game/player/player.js';
import { Run } from '../../../game/player/run.js';
import type { Sentences } from '../../../game/player/sentence.js';
import type { Say } from '../../../platform/language/translator.js';
import type { Action, Actions } from '../../../platform/ui/buttons.js';

const CLOSE_ICON = 'm6 6 12 12M18 6 6 18';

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

  /** Goes on after these jumps: in this run if it is at that point, and else in a new one with help. */
  protected playOnFrom(line: readonly Jump[]): void {
    const { start, jumps, over } = this.game.run;
    if (!over && jumps.length === line.length && beginsWith(jumps, line)) return;
    this.game.show(new Run(start, { line, played: line.length, helpedEarlier: true }));
  }

  protected closing(close = (): void => this.player.enter(undefined)): Action {
    return { label: 'closePanel', name: 'closeMode', icon: CLOSE_ICON, act: close, guarded: true };
  }
}
