import { type ReactiveController, type TemplateResult, html, render } from 'lit';
import type { Problem } from '../../core/problem.js';
import { readChoice, readFreeText } from '../../core/setting-values.js';
import { readAddress } from '../../platform/browser/share.js';
import type { WidgetController } from '../../platform/element/widget-element.js';
import type { Say } from '../../platform/language/translator.js';
import { browserStore } from '../../platform/storage/browser-store.js';
import { ElementStore } from '../../platform/storage/element-store.js';
import { messageView, problemView } from '../../platform/ui/problem.js';
import type { PegSolitaire } from '../peg-solitaire.js';
import { ProgressController } from '../progress/progress-controller.js';
import { HINT_MODES } from '../model/play-state.js';
import type { GameHost, HostedPuzzle } from '../player/deal.js';
import type { HostElement } from './owner-element.js';

const PARTS = 'board, hole, below, toolbar, status, button, panel, result';

/** A host's state, apart from the DOM. */
export interface HostSession<Opened> {
  readonly opened: Opened | undefined;
  reread?(keys?: readonly string[]): void;
  /** Goes where a reload would, unless the player has done something here. */
  resume(): void;
}

/** What a host shows beside its game. */
export interface HostView {
  /** Elements for the game's slots: `above`, `note` and `under`. */
  readonly slotted?: TemplateResult;
  /** Takes the game's place. The game stays on the page, so that nothing of it is lost. */
  readonly cover?: TemplateResult;
  /** Stands in for all else. */
  readonly message?: string;
}

/** Joins an element to the game inside it. `Opened` is what it knows of the puzzle in play. */
export abstract class HostController<Opened extends HostedPuzzle>
  implements ReactiveController, WidgetController
{
  abstract readonly loaded: Promise<void>;
  abstract readonly mood: string;
  abstract readonly session: HostSession<Opened> | undefined;
  readonly store = new ElementStore(browserStore, () => this.progress.noteChange());
  readonly progress: ProgressController;
  /** The page's own. Empty for the default. */
  protected heading = '';
  readonly #element: HostElement;
  #problem: Problem | undefined;
  #shown: Opened | undefined;

  constructor(element: HostElement) {
    this.#element = element;
    this.progress = new ProgressController(element, {
      store: () => element.progressStore,
      storedElsewhere: (keys) => this.reread(keys),
      merged: () => this.#followProgress(),
    });
    element.addController(this);
  }

  get hasProblem(): boolean {
    return !!this.#problem;
  }

  /** Reads the settings that every host has. */
  configure(): void {
    const { heading, hints, storage, shareUrl, player } = this.#element;
    readAddress('share-url', shareUrl);
    this.heading = readFreeText('heading', heading);
    player.hints = readChoice('hints', hints, HINT_MODES);
    this.#keep(readChoice('storage', storage, ['game', 'none']) !== 'none');
    this.#problem = undefined;
  }

  fail(problem: Problem): void {
    this.#problem = problem;
    this.#element.report(problem, () => this.#problem === problem);
    this.#element.requestUpdate();
  }

  view(say: Say): TemplateResult {
    if (this.#problem) return problemView(this.#problem, say);
    const { player } = this.#element;
    const { message, slotted, cover } = this.ownView();
    // With no settings, a game would be the default one.
    if (message || !this.#shown) return messageView(message ?? say('loading'));
    // The game lays these out with its own parts, and they keep this element's styles.
    render(slotted, player);
    return html`${cover}
      <div class="player" ?hidden=${!!cover}>${player}</div>`;
  }

  hostUpdate(): void {
    const { theme, look, labels, messages, player } = this.#element;
    Object.assign(player, { theme, look, labels, messages });
    // Its result card shows what the host knows.
    player.requestUpdate();

    const opened = this.session?.opened;
    if (!opened || this.#problem || this.canShow?.(opened) === false) return;
    Object.assign(player, this.settingsOf(opened));
    if (opened === this.#shown) return;
    this.#shown = opened;
    Object.assign(player, { gameHost: this.hostOf(opened), controls: 'play', storage: 'game' });
    player.setAttribute('exportparts', PARTS);
  }

  /** What is stored has changed, under these keys or else under any. */
  protected reread(keys?: string[]): void {
    this.session?.reread?.(keys);
    this.#element.requestUpdate();
  }

  /** False while the puzzle is still being worked out. The last one stays meanwhile. */
  protected canShow?(opened: Opened): boolean;

  /** The game's settings that make this puzzle. */
  protected abstract settingsOf(opened: Opened): Partial<PegSolitaire>;

  protected abstract hostOf(opened: Opened): GameHost;

  protected abstract ownView(): HostView;

  #keep(isKept: boolean): void {
    if (!isKept || this.store.isKept) return this.store.keep(isKept);
    this.#element.player.beginSaving(() => this.store.keep(true));
    this.#followProgress();
  }

  #followProgress(): void {
    this.reread();
    this.session?.resume();
  }
}
