import { type ReactiveController, type TemplateResult, html, render } from 'lit';
import type { Problem } from '../../core/problem.js';
import { readChoice, readFreeText } from '../../core/setting-values.js';
import { readAddress } from '../../platform/browser/addresses.js';
import type { WidgetController } from '../../platform/element/widget-element.js';
import type { Say } from '../../platform/language/translator.js';
import type { Action } from '../../platform/ui/buttons.js';
import { messageView, problemView } from '../../platform/ui/problem.js';
import type { Offers } from '../player/deal.js';
import { HINT_MODES } from '../player/game.js';
import { ProgressController } from '../progress/progress-controller.js';
import type { Dealer } from './dealer.js';
import type { OwnerElement } from './owner-element.js';

const PARTS = 'board, hole, below, toolbar, status, button, panel, result';

/** What an owner shows beside its game. */
export interface OwnerView {
  /** Elements for the player's slots: `above`, `corner`, `lede` and `result`. */
  readonly slotted?: TemplateResult;
  /** Takes the game's place. The game stays on the page, so that nothing of it is lost. */
  readonly cover?: TemplateResult;
  /** Stands in for all else. */
  readonly message?: string;
}

/** What the elements that hold a game have in common. Each chooses its own puzzles. */
export abstract class OwnerController implements ReactiveController, WidgetController {
  abstract readonly mood: string;
  readonly progress: ProgressController;
  protected readonly dealer: Dealer;
  /** The page's own. Empty for the default. */
  protected heading = '';
  protected shareUrl = '';
  readonly #element: OwnerElement;
  #trouble: { problem: Problem; wayOut?: Action } | undefined;
  #isRead = false;
  #isSaving = false;

  constructor(element: OwnerElement) {
    this.#element = element;
    this.dealer = element.player.dealer;
    this.progress = new ProgressController(element, (keys, isMerge) => {
      if (!this.isConfigured) return;
      this.reread(keys, isMerge);
      this.dealer.catchUp();
      element.requestUpdate();
    });
    element.player.ownedBy({ looks: element, progress: this.progress });
    element.addController(this);
  }

  /** The element waits for its player too. */
  get loaded(): Promise<unknown>[] {
    return [];
  }

  get isConfigured(): boolean {
    return this.#isRead && !this.#trouble;
  }

  configure(): void {
    const { heading, hints, storage, shareUrl, player } = this.#element;
    const apply = this.readSettings();
    this.shareUrl = readAddress('share-url', shareUrl);
    this.heading = readFreeText('heading', heading);
    this.dealer.offerHints(readChoice('hints', hints, HINT_MODES) ?? 'ask');
    const isSaving = readChoice('storage', storage, ['game', 'none']) !== 'none';
    const beginsSaving = this.#isRead && isSaving && !this.#isSaving;
    this.progress.followStorage();
    this.#trouble = undefined;
    this.#isRead = true;
    this.#isSaving = isSaving;
    player.setAttribute('exportparts', PARTS);
    apply();
    if (!beginsSaving) return;
    this.dealer.beginSaving();
    this.reread(undefined, true);
  }

  fail(problem: Problem, wayOut?: Action): void {
    this.#trouble = { problem, wayOut };
    this.#element.report(problem, () => this.#trouble?.problem === problem);
    this.#element.requestUpdate();
  }

  view(say: Say): TemplateResult {
    if (this.#trouble) return problemView(this.#trouble, say);
    const { player } = this.#element;
    const { message, slotted, cover } = this.#isRead
      ? this.ownView()
      : ({ message: say('loading') } as OwnerView);
    if (message) return messageView(message);
    // The player lays these out with its own parts, and they keep this element's styles.
    render(slotted, player);
    return html`${cover}
      <div class="player" ?hidden=${!!cover}>${player}</div>`;
  }

  /** The player shows some of what its owner knows. */
  hostUpdate(): void {
    this.#element.player.requestUpdate();
  }

  protected get offers(): Offers {
    return { progress: this.progress, shareUrl: this.shareUrl };
  }

  /** Throws a `Problem` for a bad one. Gives what puts them into effect, once all are known to be good. */
  protected abstract readSettings(): () => void;

  /** What is stored has changed, under these keys or else under any. News may lead to another puzzle. */
  protected abstract reread(keys: string[] | undefined, isNews: boolean): void;

  protected abstract ownView(): OwnerView;
}
