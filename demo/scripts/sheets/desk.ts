import { applyUrlSettings } from '../../../src/hosts/embed/url-settings.js';
import { isOtherCode } from './codes.js';

/** Keeps a `<peg-solitaire-sheet>` for each slot. Fires `change` when the one on show may differ. */
export class Desk extends EventTarget {
  #holder = document.querySelector('#sheets');
  #blank = this.#holder.firstElementChild;
  #sheets = new Map();
  #state;

  constructor(state) {
    super();
    this.#state = state;
    state.addEventListener('change', () => this.#draw());
    this.#draw();
  }

  /** The sheet on show as `{ code, puzzles }` once it is made, or undefined if it cannot be. */
  async shown() {
    const sheet = this.sheetOf(this.#state.shown);
    await sheet.ready;
    if (sheet !== this.sheetOf(this.#state.shown)) return this.shown();
    const code = sheet.sheetCode;
    return code ? { code, puzzles: sheet.challenges.map(({ puzzle }) => puzzle) } : undefined;
  }

  sheetOf(slot) {
    return this.#sheets.get(slot);
  }

  /** Takes the focus to the sheet, which on a phone is far from the forms. */
  lead() {
    const top = document.querySelector('#top');
    top.focus({ preventScroll: true });
    top.scrollIntoView();
  }

  #draw() {
    const { slots, shown } = this.#state;
    if (slots.length !== this.#sheets.size || !slots.every((slot) => this.#sheets.has(slot))) {
      this.#sheets = new Map(slots.map((slot) => [slot, this.#create(slot)]));
      this.#holder.replaceChildren(...this.#sheets.values());
    }
    for (const [slot, sheet] of this.#sheets) {
      applyUrlSettings(sheet, this.#state.attributesOf(slot));
      sheet.classList.toggle('behind', slot !== shown);
    }
    this.dispatchEvent(new Event('change'));
  }

  #create(slot) {
    const sheet = this.#blank.cloneNode(true);
    sheet.addEventListener('peg-sheet', () => {
      const code = sheet.sheetCode;
      if (!sheet.isConnected || !code) return;
      this.#state.keepCode(slot, code, isOtherCode(this.#state.settings[slot.code], code));
    });
    sheet.addEventListener('peg-error', () => this.dispatchEvent(new Event('change')));
    return sheet;
  }
}
