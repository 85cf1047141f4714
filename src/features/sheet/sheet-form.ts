import { readSettings } from '../../engine/settings.js';
import {
  DEFAULT_COUNT,
  type SeriesRecipe,
  type SheetSettings,
  seriesRecipe,
} from '../../engine/sheets/sheet-recipe.js';
import { SetupForm, type SetupValues } from '../../game/setup/setup-form.js';

interface Choices {
  readonly setup: SetupValues;
  readonly count: number;
}

/** What has been chosen for the next sheet, beside what the sheet on show was made with. */
export class SheetForm {
  readonly setup: SetupForm;
  #count: number;
  #applied: Choices;
  readonly #changed: () => void;

  constructor({ challenge, count }: SeriesRecipe, changed: () => void) {
    this.setup = new SetupForm(challenge, changed);
    this.#count = challenge.type === 'random' ? count : DEFAULT_COUNT;
    this.#applied = this.#choices;
    this.#changed = changed;
  }

  /** A fixed puzzle makes one challenge. */
  get count(): number {
    return this.setup.pegs ? this.#count : 1;
  }

  get settings(): SheetSettings {
    return { ...this.setup.settings, count: this.count };
  }

  /** Throws a `Problem` if the choices do not go together. */
  get recipe(): SeriesRecipe {
    return seriesRecipe(readSettings(this.setup.settings), this.count);
  }

  get hasChanged(): boolean {
    return JSON.stringify(this.#choices) !== JSON.stringify(this.#applied);
  }

  chooseCount(count: number): void {
    this.#count = count;
    this.#changed();
  }

  /** Gives a function to call once a sheet has been made of the choices as they are now. */
  propose(): () => void {
    const choices = this.#choices;
    return () => (this.#applied = choices);
  }

  revert(): void {
    this.#count = this.#applied.count;
    this.setup.set(this.#applied.setup);
  }

  get #choices(): Choices {
    return { setup: this.setup.values, count: this.#count };
  }
}
