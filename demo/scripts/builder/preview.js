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
      this.#notice.hidden = detail.puzzle === this.puzzle;
    });
    this.#notice.querySelector('button').addEventListener('click', () => this.#startAfresh());
  }

  show(settings) {
    this.#settings = { ...settings, storage: 'none' };
    applyUrlSettings(this.#widget, this.#settings);
    // A change of look keeps the game; any other leaves none until the new one is made.
    if (this.#widget.game.puzzle) return;
    this.puzzle = undefined;
    this.#notice.hidden = true;
  }

  /** Equal settings would keep the game, so it takes a new element. */
  async #startAfresh() {
    const widget = document.createElement('peg-solitaire');
    applyUrlSettings(widget, this.#settings);
    this.#widget.replaceWith(widget);
    this.#widget = widget;
    await widget.ready;
    widget.shadowRoot.querySelector('[part~="hole"]')?.focus();
  }
}
