import { GAME, gameOf, tagOf } from '../elements.js';
import { applyUrlSettings } from '../url-settings.js';

/** The live game. Its own New game and Set-up can lead away from the puzzle being built. */
export class Preview {
  /** The code of the puzzle that the settings made. */
  puzzle;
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
    this.#notice.querySelector('button').addEventListener('click', () => this.#startAfresh());
  }

  show(settings) {
    this.#settings = { ...settings, storage: 'none' };
    if (this.#widget.localName === tagOf(settings.element))
      applyUrlSettings(this.#widget, this.#settings);
    else this.#replaceWidget();
    // A change of look keeps the game; any other leaves none until the new one is made.
    if (gameOf(this.#widget)) return;
    this.puzzle = undefined;
    this.#notice.hidden = true;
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
    widget.shadowRoot.querySelector('[part~="hole"]')?.focus();
  }
}
