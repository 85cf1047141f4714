import type { ReactiveController, TemplateResult } from 'lit';
import type { Problem } from '../../core/problem.js';
import { readChoice, readFreeText } from '../../core/setting-values.js';
import { readAddress } from '../../platform/browser/share.js';
import type { WidgetController } from '../../platform/element/widget-element.js';
import type { Say } from '../../platform/language/translator.js';
import type { Store } from '../../platform/storage/store.js';
import { problemView } from '../../platform/ui/problem.js';
import type { PegSolitaire } from '../element/peg-solitaire.js';
import { HINT_MODES } from '../model/play-state.js';
import type { GameHost, HostedPuzzle } from './game-host.js';
import type { HostElement } from './host-element.js';
import { HostStore } from './host-store.js';

const PARTS = 'board, hole, below, toolbar, status, button, panel, result';

/** Joins an element to the game inside it. `Opened` is what it knows of the puzzle in play. */
export abstract class HostController<Opened extends HostedPuzzle>
  implements ReactiveController, WidgetController
{
  abstract readonly loaded: Promise<void>;
  abstract readonly mood: string;
  /** The page's own. Empty for the default. */
  protected heading = '';
  readonly #element: HostElement;
  readonly #store = new HostStore();
  #problem: Problem | undefined;
  #shown: Opened | undefined;

  constructor(element: HostElement) {
    this.#element = element;
    element.addController(this);
  }

  get store(): Store {
    return this.#store.current;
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
    this.#store.choose(readChoice('storage', storage, ['game', 'none']) !== 'none');
    this.#problem = undefined;
  }

  fail(problem: Problem): void {
    this.#problem = problem;
    this.#element.report(problem, () => this.#problem === problem);
    this.#element.requestUpdate();
  }

  view(say: Say): TemplateResult {
    return this.#problem ? problemView(this.#problem, say) : this.ownView();
  }

  hostUpdate(): void {
    const { theme, look, labels, messages, player } = this.#element;
    Object.assign(player, { theme, look, labels, messages });
    // Its result card shows what the host knows.
    player.requestUpdate();

    const { opened } = this;
    if (!opened || this.#problem) return;
    Object.assign(player, this.settingsOf(opened));
    if (opened === this.#shown) return;
    this.#shown = opened;
    Object.assign(player, { gameHost: this.hostOf(opened), controls: 'play', storage: 'game' });
    player.setAttribute('exportparts', PARTS);
  }

  protected abstract get opened(): Opened | undefined;

  /** The game's settings that make this puzzle. */
  protected abstract settingsOf(opened: Opened): Partial<PegSolitaire>;

  protected abstract hostOf(opened: Opened): GameHost;

  protected abstract ownView(): TemplateResult;
}
