import { browserStore } from '../../../platform/storage/browser-store.js';
import { ElementStore } from '../../../platform/storage/element-store.js';
import type { SheetGames } from '../sheet-games.js';
import type { Sheet } from '../sheet-session.js';
import { HandInForm } from './hand-in-form.js';
import { SheetWork } from './sheet-work.js';

/** All that belongs to whoever is playing a sheet: their work, their games and their name. */
export class Classwork {
  readonly store = new ElementStore(browserStore);
  games: SheetGames;
  handInForm = new HandInForm();
  readonly #freshGames: () => SheetGames;
  readonly #works = new WeakMap<Sheet, SheetWork>();
  /** When the present pupil started. */
  #clearedAt = 0;

  constructor(freshGames: () => SheetGames) {
    this.#freshGames = freshGames;
    this.games = freshGames();
  }

  workOn(sheet: Sheet): SheetWork {
    if (!this.#works.has(sheet)) this.#works.set(sheet, new SheetWork(this.store, sheet));
    return this.#works.get(sheet)!;
  }

  /** True if the next pupil has started, here or in another tab. They find nothing of the last. */
  followPupil({ clearedAt }: SheetWork): boolean {
    if (clearedAt === this.#clearedAt) return false;
    this.#clearedAt = clearedAt;
    this.games = this.#freshGames();
    this.handInForm = new HandInForm();
    return true;
  }
}
