import { LatestTask } from '../../../src/core/latest-task.js';
import type { PegSolitaire } from '../../../src/entries/index.js';
import { addressOf } from '../../../src/hosts/embed/address.js';
import {
  DAILY,
  GAME,
  type LoadedGame,
  type Widget,
  gameOf,
  hasTag,
  isLoaded,
  tagOf,
} from '../../../src/hosts/embed/elements.js';
import { type Query, omit, pick } from '../../../src/hosts/embed/query.js';
import { shareSeriesOnPlayPage } from '../../../src/hosts/embed/share.js';
import { applyUrlSettings } from '../../../src/hosts/embed/url-settings.js';
import { APPEARANCE } from '../settings.js';
import { challengeSettings } from './challenge-settings.js';
import { keepJumps, keepSettings, keptJumps } from './kept-games.js';

/** These stay in the address when New game or Set-up leads to another puzzle. */
const NOT_THE_PUZZLE = [...APPEARANCE, 'hints', 'controls', 'storage', 'share-url', 'course-url'];
/** The seed of a `daily` game does. After midnight its address names the new puzzle as it is. */
const ENDS_IN_DATE = /\d{4}-\d\d-\d\d$/;

/** The widget on the Play page. The page's address follows the game in it, and its jumps are kept. */
export class Table {
  widget: Widget | undefined;
  /** What would open the game in play again. */
  settings: Query = {};
  /** What the widget was given. A change to these would start another game. */
  #given: Query = {};
  /** If this fails, the address keeps the puzzle's code. */
  readonly #naming = new LatestTask(() => {});
  readonly #box: HTMLElement;
  readonly #changed: () => void;

  constructor(box: HTMLElement, changed: () => void) {
    this.#box = box;
    this.#changed = changed;
    box.addEventListener('peg-change', changed);
  }

  get game(): LoadedGame | undefined {
    return gameOf(this.widget);
  }

  /** Each game gets a new element, since equal settings would keep one from the Set-up. */
  async open(settings: Query): Promise<void> {
    const widget = document.createElement(tagOf(settings.element));
    this.#naming.cancel();
    this.widget = widget;
    this.#given = { controls: 'full', ...settings };
    this.#applyGiven();
    if (hasTag(widget, DAILY)) shareSeriesOnPlayPage(widget, settings);
    this.#setAddress(settings);
    this.#box.replaceChildren(widget);
    await widget.ready;
    if (widget !== this.widget) return;
    this.#setAddress(this.settings);
    if (hasTag(widget, GAME) && this.game) this.#resumeAndFollow(widget, this.game);
    this.#changed();
  }

  /** A language or a look, which keeps the game. */
  restyle(appearance: Query): void {
    this.#given = { ...this.#given, ...appearance };
    this.#applyGiven();
    this.#setAddress({ ...this.settings, ...appearance });
  }

  /** How to play leads to the Learn page, in the game's language and look. */
  #applyGiven(): void {
    const learnPage = addressOf('learn.html', pick(this.#given, APPEARANCE));
    if (this.widget) applyUrlSettings(this.widget, { 'course-url': learnPage, ...this.#given });
  }

  #resumeAndFollow(widget: PegSolitaire, game: LoadedGame): void {
    const { settings } = this;
    if (!settings.replay && !game.jumps.length) {
      for (const { from, to } of keptJumps(game.puzzle)) widget.jump(from, to);
    }
    const isLeftToChance = !settings.seed && !('daily' in settings);
    if (isLeftToChance && game.seed) this.#setAddress({ ...settings, seed: game.seed });

    let { puzzle } = game;
    widget.addEventListener('peg-change', ({ detail }) => {
      if (!isLoaded(detail)) return;
      keepJumps(detail);
      const isNextDay = 'daily' in this.settings && ENDS_IN_DATE.test(detail.seed ?? '');
      if (detail.puzzle !== puzzle && !isNextDay) this.#nameInAddress(detail);
      // The player has left the replay for a run of their own.
      else if (this.settings.replay) this.#setAddress(omit(this.settings, ['replay']));
      puzzle = detail.puzzle;
    });
  }

  /** The code will do at once. Settings are better, but take a moment to find. */
  #nameInAddress({ puzzle, seed }: LoadedGame): void {
    const name = (settings: Query): void => {
      this.#setAddress({ ...settings, ...pick(this.settings, NOT_THE_PUZZLE) });
      this.#changed();
    };
    name({ puzzle });
    this.#naming.start(async (signal) => {
      const settings = seed && (await challengeSettings(puzzle, seed, signal));
      if (settings && this.game?.puzzle === puzzle) name(settings);
    });
  }

  #setAddress(settings: Query): void {
    const address = addressOf('./', settings);
    this.settings = settings;
    // Settings that make no game must not come back at the next visit.
    if (this.game) keepSettings(settings);
    // Safari throws if this is called too often.
    if (address !== location.href) history.replaceState(null, '', address);
  }
}
