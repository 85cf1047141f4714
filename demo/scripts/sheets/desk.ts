import type { PegSolitaireSheet } from '../../../src/entries/index.js';
import { SHEET } from '../../../src/hosts/embed/elements.js';
import { applyUrlSettings } from '../../../src/hosts/embed/url-settings.js';
import { find } from '../dom.js';
import type { MadeSheet } from '../jobs/jobs.js';
import { isOtherCode } from './codes.js';
import type { Slot } from './slots.js';
import { state } from './state.js';

/** Keeps a `<peg-solitaire-sheet>` for each slot. Fires `change` when the one on show may differ. */
class Desk extends EventTarget {
  readonly #box = find('#sheets');
  /** What a sheet shows where the elements' script cannot run. */
  readonly #fallback = find('.fallback', this.#box);
  #sheets = new Map<Slot, PegSolitaireSheet>();

  constructor() {
    super();
    state.watch(() => this.#draw());
  }

  /** A slot's sheet, or else the one on show, once it is made. Undefined if it cannot be. */
  async made(slot?: Slot): Promise<MadeSheet | undefined> {
    const sheet = this.#sheets.get(slot ?? state.shown)!;
    await sheet.ready;
    if (!slot && sheet !== this.sheetOnShow) return this.made();
    const code = sheet.sheetCode;
    return code ? { code, puzzles: sheet.challenges.map(({ puzzle }) => puzzle) } : undefined;
  }

  get sheetOnShow(): PegSolitaireSheet {
    return this.#sheets.get(state.shown)!;
  }

  /** Takes the focus to the sheet, which on a phone is far from the forms. */
  lead(): void {
    this.#box.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  #draw(): void {
    const { slots, shown } = state;
    if (slots.length !== this.#sheets.size || !slots.every((slot) => this.#sheets.has(slot))) {
      this.#sheets = new Map(slots.map((slot) => [slot, this.#create(slot)]));
      this.#box.replaceChildren(...this.#sheets.values());
    }
    for (const [slot, sheet] of this.#sheets) {
      applyUrlSettings(sheet, state.attributesOf(slot));
      sheet.classList.toggle('behind', slot !== shown);
    }
    this.dispatchEvent(new Event('change'));
  }

  #create(slot: Slot): PegSolitaireSheet {
    const sheet = document.createElement(SHEET);
    sheet.append(this.#fallback.cloneNode(true));
    sheet.addEventListener('peg-sheet', () => {
      const code = sheet.sheetCode;
      if (!sheet.isConnected || !code) return;
      state.keepCode(slot, code, isOtherCode(state.settings[slot.code], code));
    });
    // Back to the last sheet makes none, and so sends no event.
    sheet.addEventListener('click', () => this.dispatchEvent(new Event('change')));
    sheet.addEventListener('peg-error', () => this.dispatchEvent(new Event('change')));
    return sheet;
  }
}

export const desk = new Desk();
