import { addDays, dayAt } from '../../core/dates.js';
import { freshSeed } from '../../core/random.js';
import { type Recipe, sameRecipe, withSeed } from '../../engine/recipe.js';
import { type Lineage, includes, joined, withChange } from './lineage.js';
import { isThisSitting } from './places.js';
import { Progress } from './progress.js';
import { type SavedGame, savedGameKey } from './saved-games.js';
import type { Services } from '../session/services.js';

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
  /** All that this tab's game has grown from. */
  #lineage: Lineage = {};
  readonly #sitting = freshSeed().slice(0, 6);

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
    return saved?.run.begun && isThisSitting(saved.savedAt ?? 0, services.now()) ? yesterday : slot;
  }

  takes(recipe: Recipe): boolean {
    return !this.named || sameRecipe(recipe, this.named);
  }

  /** Reads the save. The next game that is written has grown from it. */
  read(): SavedGame | undefined {
    this.#seenRevision = this.#progress.savedGames.revision(this.#key);
    const saved = this.#peek();
    const games = saved ? [saved, ...(saved.rivals ?? [])] : [];
    this.#lineage = joined([this.#lineage, ...games.map(({ lineage }) => lineage)]);
    return saved;
  }

  /** The save, unless this tab's game has grown from it. */
  otherGame(): SavedGame | undefined {
    const saved = this.#peek();
    return saved && !includes(this.#lineage, saved.lineage) ? saved : undefined;
  }

  /** Another game that has come since this tab last looked: another tab's, or an earlier visit's. */
  unseenSave(): SavedGame | undefined {
    const isSeen = this.#progress.savedGames.revision(this.#key) === this.#seenRevision;
    return isSeen ? undefined : this.otherGame();
  }

  /** False if it could not be stored. */
  write(played: Omit<SavedGame, 'lineage'>): boolean {
    // Rivals that did not get as far give way for good.
    if (!this.otherGame()) this.read();
    this.#lineage = withChange(this.#lineage, this.#sitting);
    const { savedGames } = this.#progress;
    const now = this.#services.now();
    const game = { ...played, lineage: this.#lineage, savedAt: now.getTime() };
    const store = (): boolean => savedGames.merge(this.#key, game, now);
    const isStored = this.#progress.writeMakingRoom(now, store);
    this.#seenRevision = savedGames.revision(this.#key);
    return isStored;
  }

  #peek(): SavedGame | undefined {
    const saved = this.#progress.savedGames.get(this.#key);
    return saved && this.takes(saved.recipe) ? saved : undefined;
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
