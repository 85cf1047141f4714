import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { LatestTask } from '../../core/latest-task.js';
import type { Position } from '../../core/rules/position.js';
import type { Recipe } from '../../engine/recipe.js';
import { startOf } from '../../platform/worker/runners.js';

const keyOf = (recipe: Recipe | undefined): string | undefined => JSON.stringify(recipe);

/**
 * Makes the figures that an element draws, one at a time. After each drawing it makes the last
 * that was missing, which is the latest day. The work stops by itself when they are no longer drawn.
 */
export class Figures implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #made = new Map<string | undefined, Position>();
  /** A day can be opened without its figure, so a failure needs no message. */
  readonly #task = new LatestTask(() => undefined);
  #missing: Recipe | undefined;
  #making: Recipe | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  /** Absent until it is made. */
  of(recipe: Recipe): Position | undefined {
    const figure = this.#made.get(keyOf(recipe));
    if (!figure) this.#missing = recipe;
    return figure;
  }

  hostUpdate(): void {
    this.#missing = undefined;
  }

  hostUpdated(): void {
    const recipe = this.#missing;
    if (keyOf(recipe) === keyOf(this.#making)) return;
    this.#making = recipe;
    if (!recipe) return this.#task.cancel();
    this.#task.start(async (signal) => {
      this.#made.set(keyOf(recipe), await startOf(recipe, signal));
      this.#host.requestUpdate();
    });
  }

  hostConnected(): void {
    this.#task.resume();
  }

  hostDisconnected(): void {
    this.#task.suspend();
  }
}
