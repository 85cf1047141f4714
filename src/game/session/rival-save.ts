import type { Confirmation } from './confirmation.js';
import type { ActiveGame } from './active-game.js';
import { SaveSlot } from './save-slot.js';
import type { Services } from './services.js';

/**
 * Storage may be allowed after the page has loaded, as after a consent banner, and then bring an
 * earlier save. If that and the game in play both have jumps, neither gives way until the player
 * says so.
 */
export class RivalSave {
  #undecided: { active: ActiveGame; question: Confirmation } | undefined;
  readonly #services: Services;
  readonly #openSave: () => void;

  constructor(services: Services, openSave: () => void) {
    this.#services = services;
    this.#openSave = openSave;
  }

  /** The question that stands between this game and its slot, if any. */
  questionFor(active: ActiveGame | undefined): Confirmation | undefined {
    return active?.isSaving && this.#undecided?.active === active
      ? this.#undecided.question
      : undefined;
  }

  /** The game may be saved from now on. Of it and an earlier save, one with no jumps gives way. */
  lookFor(active: ActiveGame): void {
    const { page, slot } = active.origin;
    const resumable = SaveSlot.toResume(this.#services, this.#services.place(), page);
    const saved = (resumable.day === slot.day ? slot : resumable).unseenSave();
    if (!saved) return;
    if (!active.game.state.run.jumps.length) this.#openSave();
    else if (!saved.run.jumps.length) active.keepInsteadOfSave();
    else this.#ask(active);
  }

  #ask(active: ActiveGame): void {
    const proceed = (): void => {
      this.#undecided = undefined;
      this.#openSave();
    };
    const decline = (): void => {
      this.#undecided = undefined;
      active.keepInsteadOfSave();
    };
    this.#undecided = { active, question: { about: 'resumeSave', proceed, decline } };
  }
}
