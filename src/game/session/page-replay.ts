import { type Recipe, sameRecipe } from '../../engine/recipe.js';
import type { Game } from '../model/game.js';
import type { Services } from './services.js';

/** A page's replay is opened once, and belongs to the page's own puzzle. */
export class PageReplay {
  #opened: { page: Recipe; replay: string } | undefined;
  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
  }

  openIfNew(game: Game, page: Recipe, replay = ''): void {
    if (replay === this.#opened?.replay && sameRecipe(this.#opened.page, page)) return;
    if (this.#opened?.replay) game.dropAnswer('replay');
    this.#opened = { page, replay };
    if (replay) game.showAnswer(this.#services.readReplay(game.state.run.start, replay));
  }
}
