import { GAME, SHEET, gameOf, tagOf } from '../../../src/hosts/embed/elements.js';
import { APPEARANCE, omit } from '../settings.js';
import { applyUrlSettings } from '../../../src/hosts/embed/url-settings.js';

/** The settings that choose a sheet's challenges, as text to compare. */
const orderOf = (settings = {}) =>
  JSON.stringify(omit(settings, [...APPEARANCE, 'heading', 'per-page', 'solutions']));

/** The live element. Its own buttons, such as New game, can lead away from what is being built. */
export class Preview {
  /** The code of the puzzle that the settings made. */
  puzzle;
  /** The code of the sheet that the settings made. */
  #builtSheet;
  #widget;
  #notice;
  #settings;

  constructor(section) {
    this.#widget = section.querySelector('peg-solitaire');
    this.#notice = section.querySelector('#strayed');
    section.addEventListener('peg-change', ({ detail }) => {
      this.puzzle ??= detail.puzzle;
      // A daily's other days and a course's other levels are part of what was built.
      if (this.#widget.localName !== GAME) return;
      this.#notice.hidden = detail.puzzle === this.puzzle;
    });
    section.addEventListener('peg-sheet', () => {
      this.#notice.hidden = !this.#builtSheet || this.sheetCode === this.#builtSheet;
    });
    section.querySelector('#show-mine').addEventListener('click', () => this.#startAfresh());
  }

  /** The code of the sheet on show. */
  get sheetCode() {
    return this.#widget.sheetCode;
  }

  show(settings) {
    const before = this.#settings;
    this.#settings = { ...settings, storage: 'none' };
    const tag = tagOf(settings.element);
    if (this.#widget.localName === tag) applyUrlSettings(this.#widget, this.#settings);
    else this.#replaceWidget();
    // A change of look keeps the game; any other leaves none until the new one is made.
    const isKept =
      tag === SHEET ? orderOf(before) === orderOf(this.#settings) : gameOf(this.#widget);
    if (isKept) return;
    this.puzzle = undefined;
    this.#notice.hidden = true;
    if (tag === SHEET) this.#noteBuiltSheet();
  }

  /** Not on `peg-sheet`, which does not fire when the settings ask for the sheet on show. */
  async #noteBuiltSheet() {
    this.#builtSheet = undefined;
    await this.#widget.ready;
    this.#builtSheet = this.sheetCode;
  }

  #replaceWidget() {
    const widget = document.createElement(tagOf(this.#settings.element));
    applyUrlSettings(widget, this.#settings);
    this.#widget.replaceWith(widget);
    this.#widget = widget;
  }

  /** Equal settings would keep the game, so it takes a new element. */
  async #startAfresh() {
    this.#replaceWidget();
    const widget = this.#widget;
    await widget.ready;
    widget.shadowRoot.querySelector('[part~="hole"], [data-action="play-1"]')?.focus();
  }
}
