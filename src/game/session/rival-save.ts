import type { Confirmation } from './confirmation.js';
import type { Round } from './active-game.js';
import { SaveSlot } from './save-slot.js';
import type { Services } from './services.js';

/**
 * Storage may be allowed after the page has loaded, as after a consent banner, and then bring an
 * earlier save. If that and the round in play both have jumps, neither gives way until the player
 * says so.
 */
export class RivalSave {
  #undecided: { round: Round; question: Confirmation } | undefined;
  readonly #services: Services;
  readonly #openSave: () => void;

  constructor(services: Services, openSave: () => void) {
    this.#services = services;
    this.#openSave = openSave;
  }

  /** The question that stands between this round and its slot, if any. */
  questionFor(round: Round | undefined): Confirmation | undefined {
    return round?.isSaving && this.#undecided?.round === round
      ? this.#undecided.question
      : undefined;
  }

  /** The round may be saved from now on. Of it and an earlier save, one with no jumps gives way. */
  lookFor(round: Round): void {
    const { page, slot } = round.origin;
    const resumable = SaveSlot.toResume(this.#services, this.#services.place(), page);
    const saved = (resumable.day === slot.day ? slot : resumable).unseenSave();
    if (!saved) return;
    if (!round.game.state.run.jumps.length) this.#openSave();
    else if (!saved.run.jumps.length) round.keepInsteadOfSave();
    else this.#ask(round);
  }

  #ask(round: Round): void {
    const proceed = (): void => {
      this.#undecided = undefined;
      this.#openSave();
    };
    const decline = (): void => {
      this.#undecided = undefined;
      round.keepInsteadOfSave();
    };
    this.#undecided = { round, question: { about: 'resumeSave', proceed, decline } };
  }
}
