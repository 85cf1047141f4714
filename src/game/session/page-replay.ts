import { type Recipe, sameRecipe } from '../../engine/recipe.js';
import type { ActiveGame } from '../progress/round.js';
import type { Services } from './services.js';

/** A page's replay is opened once, and belongs to the page's own puzzle. */
export class PageReplay {
  #opened: { page: Recipe; replay: string } | undefined;
  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
  }

  openIfNew(active: ActiveGame, page: Recipe, replay = ''): void {
    if (replay === this.#opened?.replay && sameRecipe(this.#opened.page, page)) return;
    if (this.#opened?.replay) active.game.dropAnswer('replay');
    this.#opened = { page, replay };
    const { start } = active.game.state.run;
    if (replay) active.showAnswer(this.#services.readReplay(start, replay));
  }
}
