import type { ReactiveController, TemplateResult } from 'lit';
import { readChoice, readFreeText } from '../../generator/setting-values.js';
import { readCount, readSettings, seedOf } from '../../generator/settings.js';
import type { Say } from '../../locales/translator.js';
import { runJob } from '../../platform/runner.js';
import { formatCode } from '../../rules/code.js';
import type { Problem } from '../../rules/problem.js';
import { SheetSession } from '../../session/sheet-session.js';
import type { Paper } from '../../view/paper.js';
import { type SheetScreen, sheetView } from '../../view/sheet.js';
import { PresenceController } from '../common/presence-controller.js';
import { PrintController } from '../common/print-controller.js';
import type { WidgetController } from '../common/widget-element.js';
import type { PegSolitaire } from '../game/peg-solitaire.js';
import type { PegSolitaireSheet } from './peg-solitaire-sheet.js';
import { saveSvg } from './save-svg.js';

/** Joins a `<peg-solitaire-sheet>` to its session, and holds the games of its challenges. */
export class SheetController implements ReactiveController, WidgetController, SheetScreen {
  readonly session: SheetSession;
  showsSolutions = false;
  isConfirming = false;
  opened: { index: number; game: PegSolitaire } | undefined;
  readonly #host: PegSolitaireSheet;
  readonly #printer: PrintController;
  /** Each challenge that has been opened keeps its game, so that opening another loses nothing. */
  readonly #games = new Map<number, PegSolitaire>();
  /** Which sheet those games belong to. */
  #gamesOf: object | undefined;
  #heading = '';
  #hasSolutions = true;
  #printProblem: Problem | undefined;

  constructor(host: PegSolitaireSheet) {
    this.#host = host;
    this.#printer = new PrintController(host);
    this.session = new SheetSession(
      (recipe, count, options) => runJob('sheet', [recipe, count], options),
      {
        changed: () => this.#onChange(),
        made: ({ challenges }) => host.events.send('peg-sheet', { count: challenges.length }),
        failed: (problem) => host.report(problem),
      },
    );
    new PresenceController(host, {
      arrived: () => this.session.resume(),
      left: () => this.session.suspend(),
    });
    host.addController(this);
  }

  get loaded(): Promise<void> {
    return this.session.loaded;
  }

  get mood(): string {
    return this.showsSolutions ? '' : 'covered';
  }

  get problem(): Problem | undefined {
    const { state } = this.session;
    return state.kind === 'error' ? state.problem : this.#printProblem;
  }

  get paper(): Paper | undefined {
    const { sheet } = this.session;
    if (!sheet) return undefined;
    const { challenges, recipe } = sheet;
    return {
      challenges,
      heading: this.#heading,
      seed: seedOf(recipe),
      solutions: this.#hasSolutions,
    };
  }

  configure(): void {
    const host = this.#host;
    this.#heading = readFreeText('heading', host.heading);
    this.#hasSolutions = readChoice('solutions', host.solutions, ['page', 'none']) !== 'none';
    this.session.configure(readSettings(host, { defaultSize: 'more' }), readCount(host.count));
  }

  fail(problem: Problem): void {
    this.session.fail(problem);
  }

  view(say: Say): TemplateResult {
    return sheetView(this, say);
  }

  hostUpdate(): void {
    if (!this.opened) return;
    const { theme, look, labels, messages } = this.#host;
    Object.assign(this.opened.game, {
      theme,
      look,
      labels,
      messages,
      hints: this.#hasSolutions ? 'ask' : 'off',
    });
  }

  makeSheet(): void {
    const isUnderWay = ({ game }: PegSolitaire): boolean =>
      game.jumps.length > 0 && (game.status === 'playing' || game.status === 'stuck');
    if (![...this.#games.values()].some(isUnderWay)) return this.session.makeChosen();
    this.isConfirming = true;
    void this.#focusAfterUpdate('[data-action=confirmNo]');
  }

  confirm(): void {
    this.dismissConfirmation();
    this.session.makeChosen();
  }

  decline(): void {
    this.dismissConfirmation();
  }

  dismissConfirmation(): void {
    this.isConfirming = false;
    void this.#focusAfterUpdate('[data-action=makeSheet]');
  }

  toggleSolutions(): void {
    this.showsSolutions = !this.showsSolutions;
    this.#host.requestUpdate();
  }

  async toggleChallenge(index: number): Promise<void> {
    this.isConfirming = false;
    if (this.opened?.index === index) {
      this.opened = undefined;
      return this.#focusAfterUpdate(`[data-action=play-${index + 1}]`);
    }
    const game = this.#gameOf(index);
    this.opened = { index, game };
    this.#host.requestUpdate();
    await game.ready;
    await this.#host.updateComplete;
    game.shadowRoot?.querySelector<HTMLElement>('[data-hole][tabindex="0"]')?.focus();
    game.scrollIntoView({ block: 'nearest' });
  }

  saveSvg(index: number): void {
    saveSvg(this.paper!, index, this.#host.translator.say);
  }

  async print(): Promise<void> {
    const { paper } = this;
    this.#printProblem = paper && (await this.#printer.print(() => paper, this.#host.translator));
    this.#host.requestUpdate();
  }

  #gameOf(index: number): PegSolitaire {
    let game = this.#games.get(index);
    if (!game) {
      game = document.createElement('peg-solitaire');
      game.puzzle = formatCode(this.session.sheet!.challenges[index].start);
      game.storage = 'none';
      // The page's address does not lead to this challenge.
      game.shareUrl = 'none';
      this.#games.set(index, game);
    }
    return game;
  }

  #onChange(): void {
    const recipe = this.session.sheet?.recipe;
    if (recipe !== this.#gamesOf) {
      this.#gamesOf = recipe;
      this.#games.clear();
      this.opened = undefined;
      this.showsSolutions = false;
    }
    this.isConfirming = false;
    this.#printProblem = undefined;
    this.#host.requestUpdate();
  }

  async #focusAfterUpdate(selector: string): Promise<void> {
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    this.#host.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }
}
