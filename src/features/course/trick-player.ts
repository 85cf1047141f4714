import type { OwnerElement } from '../../game/owners/owner-element.js';
import { PresenceController } from '../../platform/element/presence-controller.js';
import type { BlockLesson } from './block-lesson.js';
import type { Stage } from './plan.js';
import type { ShownTrick } from './view/screen.js';

const STEP_MS = 1300;

/** Plays the trick of the block in hand over and over, beside the player's own game. */
export class TrickPlayer {
  shown: ShownTrick | undefined;
  readonly #host: OwnerElement;
  #lesson: BlockLesson | undefined;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(host: OwnerElement) {
    this.#host = host;
    new PresenceController(host, { left: () => this.stop() });
  }

  toggle(lesson: BlockLesson | undefined): void {
    if (this.shown) return this.stop();
    this.#lesson = lesson;
    this.followGame();
  }

  /** Goes on to the next block when the player does. */
  followGame(): void {
    const lesson = this.#lesson;
    if (!lesson) return;
    const game = this.#host.player.dealer.player.playing;
    if (!game) return;
    // A win clears the help that the trick has been, so the next try begins without it.
    if (game.run.status === 'won') return this.stop();
    const { plan, stage: inHand } = lesson.lastOnPlan(game.run.path);
    const stage = inHand.block.length ? inHand : plan.blocks.at(-1)!;
    if (stage !== this.shown?.stage) this.#play(stage);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#lesson = undefined;
    this.#show(undefined);
  }

  #play(stage: Stage): void {
    clearInterval(this.#timer);
    this.#show({ stage, played: 0 });
    this.#timer = setInterval(() => {
      this.#show({ stage, played: (this.shown!.played + 1) % (stage.jumps.length + 1) });
    }, STEP_MS);
  }

  #show(trick: ShownTrick | undefined): void {
    this.shown = trick;
    this.#host.requestUpdate();
  }
}
