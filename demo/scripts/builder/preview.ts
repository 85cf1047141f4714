import {
  GAME,
  SHEET,
  type Widget,
  gameOf,
  hasTag,
  tagOf,
} from '../../../src/hosts/embed/elements.js';
import { type Query, omit } from '../../../src/hosts/embed/query.js';
import { applyUrlSettings } from '../../../src/hosts/embed/url-settings.js';
import { find } from '../dom.js';
import { APPEARANCE } from '../settings.js';

/** The settings that choose a sheet's challenges, as text to compare. */
const choiceOf = (settings: Query): string =>
  JSON.stringify(omit(settings, [...APPEARANCE, 'heading', 'per-page', 'solutions']));

/** The live element. Its own buttons, such as New game, can lead away from what is being built. */
export class Preview {
  /** The code of the puzzle that the settings made. */
  puzzle: string | null = null;
  /** The code of the sheet that the settings made. */
  #builtSheet = '';
  #widget: Widget;
  readonly #notice: HTMLElement;
  #settings: Query = {};

  constructor(section: HTMLElement) {
    this.#widget = find(GAME, section);
    this.#notice = find('#strayed');
    section.addEventListener('peg-change', ({ detail }) => {
      this.puzzle ??= detail.puzzle;
      // A daily's other days and a course's other levels are part of what was built.
      if (this.#widget.localName !== GAME) return;
      this.#notice.hidden = detail.puzzle === this.puzzle;
    });
    section.addEventListener('peg-sheet', () => {
      this.#notice.hidden = !this.#builtSheet || this.sheetCode === this.#builtSheet;
    });
    find('#show-mine').addEventListener('click', () => this.#startAfresh());
  }

  /** The code of the sheet on show. Empty while there is none. */
  get sheetCode(): string {
    return (hasTag(this.#widget, SHEET) && this.#widget.sheetCode) || '';
  }

  show(settings: Query): void {
    const before = this.#settings;
    this.#settings = { ...settings, storage: 'none' };
    const tag = tagOf(settings.element);
    if (this.#widget.localName === tag) applyUrlSettings(this.#widget, this.#settings);
    else this.#replaceWidget();
    // A change of look keeps the game; any other leaves none until the new one is made.
    const isKept =
      tag === SHEET ? choiceOf(before) === choiceOf(this.#settings) : gameOf(this.#widget);
    if (isKept) return;
    this.puzzle = null;
    this.#notice.hidden = true;
    if (tag === SHEET) this.#noteBuiltSheet();
  }

  /** Not on `peg-sheet`, which does not fire when the settings ask for the sheet on show. */
  async #noteBuiltSheet(): Promise<void> {
    this.#builtSheet = '';
    await this.#widget.ready;
    this.#builtSheet = this.sheetCode;
  }

  #replaceWidget(): void {
    const widget = document.createElement(tagOf(this.#settings.element));
    applyUrlSettings(widget, this.#settings);
    this.#widget.replaceWith(widget);
    this.#widget = widget;
  }

  /** Equal settings would keep the game, so it takes a new element. */
  async #startAfresh(): Promise<void> {
    this.#replaceWidget();
    const widget = this.#widget;
    await widget.ready;
    widget.focus();
  }
}
