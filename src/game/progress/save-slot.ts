import { type Recipe, sameRecipe, withSeed } from '../../engine/recipe.js';
import type { Store } from '../../platform/storage/store.js';
import { type Lineage, freshName, includes, joined, withChange } from './lineage.js';
import { type SavedGame, SavedGames, savedGameKey } from './saved-games.js';

/** Where one widget keeps its game under one set of the page's settings. */
export class SaveSlot {
  /** A page that names its puzzle always gets that one back, whatever else was played there. */
  readonly named: Recipe | undefined;
  readonly #key: string;
  readonly #games: SavedGames;
  /** What this tab last read or wrote. Anything else is another tab's progress. */
  #seenText: string | null = null;
  /** All that this tab's game has grown from. */
  #lineage: Lineage = {};
  readonly #sitting = freshName();

  constructor(store: Store, place: string, page: Recipe) {
    const isNamed = page.type === 'random' ? page.seed || page.daily : page.type === 'puzzle';
    this.named = isNamed ? withSeed(page) : undefined;
    this.#games = new SavedGames(store);
    this.#key = savedGameKey(place, this.named ?? page);
  }

  get saved(): SavedGame | undefined {
    const saved = this.#games.get(this.#key);
    return saved && this.takes(saved.recipe) ? saved : undefined;
  }

  /** Whether the save is a game that this tab's has not grown from. */
  get hasOtherGame(): boolean {
    const { saved } = this;
    return !!saved && !includes(this.#lineage, saved.lineage);
  }

  /** Whether another game has come since this tab last looked. */
  get hasNews(): boolean {
    return this.#games.text(this.#key) !== this.#seenText && this.hasOtherGame;
  }

  takes(recipe: Recipe): boolean {
    return !this.named || sameRecipe(recipe, this.named);
  }

  /** Takes up the save. The next game that is written has grown from it. */
  resume(): SavedGame | undefined {
    const { saved } = this;
    const games = saved ? [saved, ...(saved.rivals ?? [])] : [];
    this.#seenText = this.#games.text(this.#key);
    this.#lineage = joined([this.#lineage, ...games.map(({ lineage }) => lineage)]);
    return saved;
  }

  /** A rival is another game in the slot that has got further. */
  write(played: Omit<SavedGame, 'lineage'>): { isStored: boolean; hasRival: boolean } {
    const hadOtherGame = this.hasOtherGame;
    // Rivals that did not get as far give way for good.
    if (!hadOtherGame) this.resume();
    this.#lineage = withChange(this.#lineage, this.#sitting);
    const game = { ...played, lineage: this.#lineage, savedAt: Date.now() };
    const isStored = this.#games.makingRoom(() => this.#games.merge(this.#key, game));
    this.#seenText = this.#games.text(this.#key);
    return { isStored, hasRival: hadOtherGame && this.hasOtherGame };
  }
}
