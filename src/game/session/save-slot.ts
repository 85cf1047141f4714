import { addDays, dayAt } from '../../core/dates.js';
import { type Recipe, sameRecipe, withSeed } from '../../engine/recipe.js';
import { timeAfter } from '../../platform/storage/format.js';
import type { Store } from '../../platform/storage/store.js';
import { Progress } from '../progress/progress.js';
import { type SavedGame, SavedGames, savedGameKey } from '../progress/saved-games.js';
import type { Services } from './services.js';

/** After midnight, yesterday's puzzle is resumed if it was played within this time. */
export const SAME_SITTING_MS = 3 * 60 * 60 * 1000;

/** Where one widget keeps its game under one set of the page's settings. */
export class SaveSlot {
  /** The date of a daily puzzle. Each day has a slot of its own. */
  readonly day: string | undefined;
  /** A page that names its puzzle always gets that one back, whatever else was played there. */
  readonly named: Recipe | undefined;
  readonly #key: string;
  readonly #progress: Progress;
  readonly #services: Services;
  /** What this tab last read or wrote. Anything else is another tab's progress. */
  #seenRevision: string | null = null;

  constructor(services: Services, place: string, page: Recipe, day = dayOf(page, services.now())) {
    this.day = day;
    this.#services = services;
    this.#progress = new Progress(services.store);
    if (page.type === 'puzzle') this.named = page;
    if (page.type === 'random' && (day || page.seed)) {
      this.named = withSeed({ ...page, daily: day ?? '' });
    }
    this.#key = savedGameKey(place, this.named ?? page);
  }

  /** Today's slot; or yesterday's, if a game there was under way when midnight came. */
  static toResume(services: Services, place: string, page: Recipe): SaveSlot {
    const slot = new SaveSlot(services, place, page);
    if (!followsToday(page) || slot.#peek()) return slot;

    const yesterday = new SaveSlot(services, place, page, addDays(slot.day!, -1));
    const saved = yesterday.#peek();
    const sittingBegan = new Date(services.now().getTime() - SAME_SITTING_MS);
    const isSameSitting =
      saved?.savedAt === undefined
        ? dayOf(page, sittingBegan) === yesterday.day
        : saved.savedAt >= sittingBegan.getTime();
    return saved?.run.begun && isSameSitting ? yesterday : slot;
  }

  takes(recipe: Recipe): boolean {
    return !this.named || sameRecipe(recipe, this.named);
  }

  /** Reads the save, which from then on counts as seen. */
  read(): SavedGame | undefined {
    this.#seenRevision = this.#progress.savedGames.revision(this.#key);
    return this.#peek();
  }

  /** A save that this tab has neither read nor written: another tab's, or an earlier visit's. */
  unseenSave(): SavedGame | undefined {
    const isSeen = this.#progress.savedGames.revision(this.#key) === this.#seenRevision;
    return isSeen ? undefined : this.#peek();
  }

  /** What another store has in this slot. */
  savedIn(store: Store): SavedGame | undefined {
    const saved = new SavedGames(store).get(this.#key);
    return saved && this.takes(saved.recipe) ? saved : undefined;
  }

  /** Makes this the game that was played last. False if it could not be stored. */
  write(played: Omit<SavedGame, 'savedAt'>): boolean {
    const { savedGames } = this.#progress;
    const now = this.#services.now();
    const game = { ...played, savedAt: timeAfter(savedGames.get(this.#key)?.savedAt, now) };
    const isStored = this.#progress.writeMakingRoom(now, () => savedGames.merge(this.#key, game));
    this.#seenRevision = savedGames.revision(this.#key);
    return isStored;
  }

  #peek(): SavedGame | undefined {
    return this.savedIn(this.#services.store);
  }
}

function followsToday(page: Recipe): boolean {
  return page.type === 'random' && page.daily === 'today';
}

/** The date of the page's daily puzzle at a moment, if it has one. */
export function dayOf(page: Recipe, moment: Date): string | undefined {
  if (page.type !== 'random' || !page.daily) return undefined;
  return page.daily === 'today' ? dayAt(moment, page.timeZone || undefined) : page.daily;
}
