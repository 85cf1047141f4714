import type { PegSolitaire } from '../../../src/entries/index.js';
import {
  DAILY,
  GAME,
  type LoadedGame,
  type Widget,
  gameOf,
  hasTag,
  isOver,
  tagOf,
} from '../../../src/hosts/embed/elements.js';
import { APPEARANCE, type Query, addressOf, omit, pick } from '../../../src/hosts/embed/query.js';
import { settingsOfPuzzle, shareSeriesOnPlayPage } from '../../../src/hosts/embed/share.js';
import { applyUrlSettings } from '../../../src/hosts/embed/url-settings.js';
import { keepSettings } from './opening-settings.js';

/** These stay in the address when New game or Set-up leads to another puzzle. */
const NOT_THE_PUZZLE = [
  ...APPEARANCE,
  'hints',
  'controls',
  'storage',
  'share-url',
  'course-url',
  'practice-url',
];
/** The seed of a `daily` game does. After midnight its address names the new puzzle as it is. */
const ENDS_IN_DATE = /\d{4}-\d\d-\d\d$/;

/** A game is saved under the puzzle that its settings name, so these must name just one. */
const namesPuzzle = (settings: Query): boolean => !!settings.puzzle || 'daily' in settings;

/** The widget on the Play page. The page's address follows the game in it, and each puzzle keeps its run. */
export class Table {
  widget: Widget | undefined;
  /** What would open the game in play again. */
  settings: Query = {};
  /** Whether the puzzle in play came from Set-up, Edit position or New game. */
  isOwnChoice = false;
  /** What the widget was given. A change to these would start another game. */
  #given: Query = {};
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
    this.widget = widget;
    this.isOwnChoice = false;
    this.#given = {
      controls: 'full',
      ...(namesPuzzle(settings) && { storage: 'game' }),
      ...settings,
    };
    this.#applyGiven();
    if (hasTag(widget, DAILY)) shareSeriesOnPlayPage(widget, settings);
    this.#setAddress(settings);
    this.#box.replaceChildren(widget);
    await widget.ready;
    if (widget !== this.widget) return;
    this.#setAddress(this.settings);
    if (hasTag(widget, GAME)) await this.#follow(widget);
    this.#changed();
  }

  /** A language or a look, which keeps the game. */
  restyle(appearance: Query): void {
    this.#given = { ...this.#given, ...appearance };
    this.#applyGiven();
    this.#setAddress({ ...this.settings, ...appearance });
  }

  /** How to play leads to the Learn page and One more to Practice, in the game's language and look. */
  #applyGiven(): void {
    const page = (file: string): string => addressOf(file, pick(this.#given, APPEARANCE));
    const links = { 'course-url': page('learn.html'), 'practice-url': page('practice.html') };
    if (this.widget) applyUrlSettings(this.widget, { ...links, ...this.#given });
  }

  /** Also where the settings make no game, since Why? can lead from their error to one. */
  async #follow(widget: PegSolitaire): Promise<void> {
    const { settings } = this;
    const { seed } = widget.game;
    if (seed && !settings.seed && !('daily' in settings)) this.#setAddress({ ...settings, seed });
    if (this.game && !namesPuzzle(settings)) this.#name(widget, pick(settings, ['replay']));
    await widget.ready;

    let { puzzle } = widget.game;
    widget.addEventListener('peg-change', ({ detail }) => {
      const isNextDay = 'daily' in this.settings && ENDS_IN_DATE.test(detail.seed ?? '');
      if (detail.puzzle !== puzzle && !isNextDay) void this.#followChoice(widget);
      // The player has left the replay for a run of their own.
      else if (this.settings.replay) this.#setAddress(omit(this.settings, ['replay']));
      puzzle = detail.puzzle;
    });
  }

  /** A board that was chosen goes on with its run. Chosen pegs are shown, and Redo has their run. */
  async #followChoice(widget: PegSolitaire): Promise<void> {
    const arePegsChosen = !!widget.settings?.puzzle;
    this.isOwnChoice = true;
    this.#setAddress({ ...settingsOfPuzzle(widget), ...pick(this.settings, NOT_THE_PUZZLE) });
    this.#name(widget);
    await widget.ready;
    if (isOver(widget.game)) widget.restart();
    else if (arePegsChosen) widget.game.jumps.forEach(() => widget.undo());
    this.#changed();
  }

  #name(widget: PegSolitaire, more: Query = {}): void {
    this.#given = {
      storage: 'game',
      ...pick(this.#given, NOT_THE_PUZZLE),
      ...settingsOfPuzzle(widget),
      ...more,
    };
    this.#applyGiven();
  }

  #setAddress(settings: Query): void {
    // The fragment may bring a player's progress, which the widget has yet to see.
    const address = addressOf('./', settings) + location.hash;
    this.settings = settings;
    // Settings that make no game must not come back at the next visit.
    if (this.game) keepSettings(settings);
    // Safari throws if this is called too often.
    if (address !== location.href) history.replaceState(null, '', address);
  }
}
