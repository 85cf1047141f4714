import { addressOf } from '../../../src/hosts/embed/address.js';
import { DAILY, GAME, gameOf, tagOf } from '../../../src/hosts/embed/elements.js';
import { APPEARANCE, omit, pick } from '../settings.js';
import { shareSeriesOnPlayPage } from '../../../src/hosts/embed/share.js';
import { applyUrlSettings } from '../../../src/hosts/embed/url-settings.js';
import { challengeSettings } from './challenge-settings.js';
import { keepJumps, keepSettings, keptJumps } from './kept-games.js';

/** These stay in the address when New game or Set-up leads to another puzzle. */
const NOT_THE_PUZZLE = [...APPEARANCE, 'hints', 'controls', 'storage', 'share-url', 'course-url'];
/** The seed of a `daily` game does. After midnight its address names the new puzzle as it is. */
const ENDS_IN_DATE = /\d{4}-\d\d-\d\d$/;

/** The widget on the Play page. The page's address follows the game in it, and its jumps are kept. */
export class Table {
  widget;
  /** What would open the game in play again. */
  settings;
  /** What the widget was given. A change to these would start another game. */
  #given;
  #box;
  #changed;

  constructor(box, changed) {
    this.#box = box;
    this.#changed = changed;
    box.addEventListener('peg-change', changed);
  }

  get game() {
    return this.widget && gameOf(this.widget);
  }

  /** Each game gets a new element, since equal settings would keep one from the Set-up. */
  async open(settings) {
    const widget = document.createElement(tagOf(settings.element));
    const isGame = widget.localName === GAME;
    const isDaily = widget.localName === DAILY;
    this.widget = widget;
    this.#given = { controls: 'full', ...settings };
    this.#applyGiven();
    if (isDaily) shareSeriesOnPlayPage(widget, settings);
    this.#setAddress(settings);
    this.#box.replaceChildren(widget);
    await widget.ready;
    if (widget !== this.widget) return;
    this.#setAddress(this.settings);
    if (isGame && this.game) this.#resumeAndFollow(widget);
    this.#changed();
  }

  /** A language or a look, which keeps the game. */
  restyle(appearance) {
    this.#given = { ...this.#given, ...appearance };
    this.#applyGiven();
    this.#setAddress({ ...this.settings, ...appearance });
  }

  /** How to play leads to the Learn page, in the game's language and look. */
  #applyGiven() {
    const learnPage = addressOf('learn.html', pick(this.#given, APPEARANCE));
    applyUrlSettings(this.widget, { 'course-url': learnPage, ...this.#given });
  }

  #resumeAndFollow(widget) {
    const { settings, game } = this;
    if (!settings.replay && !game.jumps.length) {
      for (const { from, to } of keptJumps(game.puzzle)) widget.jump(from, to);
    }
    const isLeftToChance = game.seed && !settings.seed && !('daily' in settings);
    if (isLeftToChance) this.#setAddress({ ...settings, seed: game.seed });

    let { puzzle } = game;
    widget.addEventListener('peg-change', ({ detail }) => {
      keepJumps(detail);
      const isNextDay = 'daily' in this.settings && ENDS_IN_DATE.test(detail.seed);
      if (detail.puzzle !== puzzle && !isNextDay) this.#nameInAddress(detail);
      // The player has left the replay for a run of their own.
      else if (this.settings.replay) this.#setAddress(omit(this.settings, ['replay']));
      puzzle = detail.puzzle;
    });
  }

  /** The code will do at once. Settings are better, but take a moment to find. */
  async #nameInAddress(game) {
    const { widget } = this;
    const name = (puzzle) =>
      this.#setAddress({ ...puzzle, ...pick(this.settings, NOT_THE_PUZZLE) });
    name({ puzzle: game.puzzle });
    const settings = game.seed && (await challengeSettings(game));
    if (settings && widget === this.widget && this.game?.puzzle === game.puzzle) name(settings);
    this.#changed();
  }

  #setAddress(settings) {
    const address = addressOf('./', settings);
    this.settings = settings;
    // Settings that make no game must not come back at the next visit.
    if (this.game) keepSettings(settings);
    // Safari throws if this is called too often.
    if (address !== location.href) history.replaceState(null, '', address);
  }
}
