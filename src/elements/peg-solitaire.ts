import {
  type CSSResultGroup,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
  html,
} from 'lit';
import { type Game, HINT_MODES, type Happening } from '../game/game.js';
import { type GameState, snapshot } from '../game/snapshot.js';
import { readChoice } from '../generator/setting-values.js';
import { type Settings, readDaily, readSettings, sameRecipe } from '../generator/settings.js';
import { type NamedJump, findHole, nameJump } from '../rules/board.js';
import type { Verdict } from '../rules/verdict.js';
import { boardView } from '../view/board.js';
import { sceneOf } from '../view/scene.js';
import { baseStyles, stepsStyles } from '../view/styles/base.js';
import { boardStyles } from '../view/styles/board.js';
import { gameStyles } from '../view/styles/game.js';
import { BoardInput } from './board-input.js';
import { CONTROL_MODES, Desk } from './desk.js';
import { FocusKeeper } from './focus.js';
import { paperFor } from './openings.js';
import { PuzzleElement } from './puzzle-element.js';
import { STORAGE_MODES, Session } from './session.js';

export interface Hint {
  verdict: Verdict;
  /** Proven to keep the game winnable; with an `unknown` verdict, merely legal. */
  jump?: NamedJump;
}

/**
 * A game of peg solitaire.
 *
 * @tagname peg-solitaire
 *
 * @fires {CustomEvent<GameState & { jump: Jump }>} peg-jump - After each jump.
 * @fires {CustomEvent<GameState>} peg-change - After a jump, undo, redo, restart or new game.
 * @fires {CustomEvent<GameState>} peg-win - One peg is left, on the goal if there is one.
 * @fires {CustomEvent<GameState>} peg-finish - The run is over: won, or ended with Finish run.
 * @fires {CustomEvent<PegErrorDetail>} peg-error - A setting is bad.
 *
 * @csspart frame - The widget's surface.
 * @csspart board - The board.
 * @csspart hole - The transparent button over each hole.
 * @csspart toolbar - The row of buttons under the board.
 * @csspart status - The status line.
 * @csspart button - Every other button.
 * @csspart panel - The open panel.
 *
 * @cssprop --peg-surface - The background.
 * @cssprop --peg-text - Text.
 * @cssprop --peg-accent - Main buttons and focus rings.
 * @cssprop --peg-font - The font family.
 * @cssprop --peg-radius - The rounding of the frame's corners.
 * @cssprop --peg-board - The wooden plate.
 * @cssprop --peg-hole - Empty holes.
 * @cssprop --peg-marble - Pegs.
 * @cssprop --peg-selected - The selected peg and the hint's star.
 * @cssprop --peg-mark - The goal's ring and the marks on destinations.
 *
 * @cssstate won - The game has been won.
 * @cssstate stuck - No jump is left, and the run is not over.
 */
export class PegSolitaire extends PuzzleElement {
  static override properties: PropertyDeclarations = { hints: {}, controls: {}, storage: {} };
  static override styles: CSSResultGroup = [baseStyles, stepsStyles, boardStyles, gameStyles];

  /** `ask` (on request), `live` (every jump is judged) or `off`. */
  declare hints: string | null | undefined;
  /** `full`, `play` (no set-up) or `none` (board and status line). */
  declare controls: string | null | undefined;
  /** `records`, `game` (also resume after a reload) or `none`. */
  declare storage: string | null | undefined;

  readonly #states = this.attachInternals?.().states;
  readonly #redraw = (): void => this.requestUpdate();
  readonly #session: Session = new Session({
    making: this.making,
    element: this,
    offer: (recipe) => this.#desk.resetSetup(recipe),
    started: (game) => (this.#input = new BoardInput(game, this.shadowRoot!, this.#redraw)),
    changed: (...happenings) => this.#onChange(happenings),
  });
  readonly #desk = new Desk(this.#session, this.#redraw, () => this.print());
  #input: BoardInput | undefined;
  #pageHints = '';
  readonly #focus = new FocusKeeper();
  readonly #outbox: [type: string, detail: object][] = [];

  /** The game as plain data. */
  get game(): GameState {
    return snapshot(this.#current?.run, this.#session.seed, this.problem ? 'error' : 'loading');
  }

  /** Jumps from one hole to another. False, and no change, when that is not possible. */
  jump(from: string | number, to: string | number): boolean {
    const game = this.#current;
    const hole = (name: unknown): number =>
      findHole(
        game!.run.start.board,
        typeof name === 'number' || typeof name === 'string' ? `${name}` : '',
      ) ?? -1;
    return !!game && hole(from) >= 0 && game.jump(hole(from), hole(to));
  }

  /** Takes the last jump back. False when there is none, or the run is over. */
  undo(): boolean {
    return !!this.#current?.undo();
  }

  /** Makes the jump last taken back. False when there is none. */
  redo(): boolean {
    return !!this.#current?.redo();
  }

  /** Starts the same puzzle again. */
  restart(): void {
    this.#current?.restart();
  }

  /** Starts another puzzle of the same kind. */
  newGame(): void {
    if (this.#current) this.#session.next();
  }

  /** Ends the run and saves its result. False when it is over already. */
  finish(): boolean {
    return !!this.#current?.finish();
  }

  /** Asks the coach, and shows the answer on the board. */
  async requestHint(): Promise<Hint> {
    const game = this.#current ?? (await this.ready, this.#current);
    const advice = await game?.ask('hint');
    await this.updateComplete;
    const verdict = advice?.verdict ?? 'unknown';
    return advice?.jump
      ? { verdict, jump: nameJump(game!.run.start.board, advice.jump) }
      : { verdict };
  }

  /** Goes back to the last winnable position. Resolves to the number of jumps undone. */
  async rewind(): Promise<number> {
    const game = this.#current;
    const played = game?.run.jumps.length ?? 0;
    const advice = await game?.ask('rewind');
    return advice?.verdict === 'lost' && advice.lastWinnable >= 0
      ? played - advice.lastWinnable
      : 0;
  }

  /** Prints a sheet whose first challenge is this one. */
  async print(): Promise<void> {
    const game = this.#current ?? (await this.ready, this.#current);
    if (!game) return;
    game.tell(['preparingPrint']);
    const problem = await this.printPaper((signal) =>
      paperFor(this.#session.recipe!, game.hintMode !== 'off', signal),
    );
    game.tell(problem && [problem.code, problem.values]);
  }

  /** The game in play, with any settings that were changed a moment ago taken into account. */
  get #current(): Game | undefined {
    if (this.hasUpdated) this.applySettings();
    return this.problem ? undefined : this.#session.game;
  }

  /** @internal */
  protected configure(settings: Settings): void {
    const session = this.#session;
    const page = readSettings(settings, { allowRising: false });
    const hints = readChoice('hints', this.hints, HINT_MODES) ?? 'ask';
    const fixed = page.type === 'puzzle' || readDaily(settings.daily);
    this.#desk.mode =
      readChoice('controls', this.controls, CONTROL_MODES) ?? (fixed ? 'play' : 'full');
    this.#desk.consent(false);
    session.storage = readChoice('storage', this.storage, STORAGE_MODES) ?? 'records';
    // The player's own choice of live hints stands until the page changes its mind.
    if (hints !== this.#pageHints) session.hintMode = this.#pageHints = hints;
    if (!sameRecipe(session.page, page) || !(session.game || this.making.pending))
      session.open(page);
  }

  /** @internal */
  protected override leave(): void {
    super.leave();
    if (this.#session.game?.coach.searching) this.#session.game.stopThinking();
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { say, problem } = this;
    // The last game stays on show while the next is made, so that nothing jumps or loses focus.
    const game = problem ? undefined : this.#input?.game;
    const desk = this.#desk;
    const { seed } = this.#session;
    const status = problem
      ? say(problem.code, problem.values)
      : this.#current
        ? desk.status(game!, say)
        : say('loading');
    const board = game
      ? boardView(sceneOf(game, this.#input!.pointedAt), game.motion, this.#input!, say)
      : problem
        ? ''
        : html`<div class="board waiting"></div>`;
    return this.surface(
      this.#current?.run.status ?? 'loading',
      html`${board}
        <div class="below">
          ${game && desk.toolbar(game, say)}
          <p
            class="status ${problem ? 'error' : 'controls'}"
            part="status"
            role="status"
            aria-live="polite"
          >
            ${status}
          </p>
          ${game && desk.details(game, say)}
          ${game && seed ? html`<p class="seed">${say('seedIs', { seed })}</p>` : ''}
        </div>`,
    );
  }

  /** @internal */
  protected override update(changes: PropertyValues): void {
    const game = this.#input?.game;
    const prompt = this.#desk.awaitingConsent ?? game?.walkthrough;
    this.#input?.follow();
    this.#focus.around(() => super.update(changes), this.shadowRoot!, game, prompt);
    this.#showStates();
  }

  /** @internal */
  protected override firstUpdated(): void {
    // Pressing anything but an answer withdraws an open question.
    const withdraw = ({ target }: Event): void => {
      if (this.#desk.awaitingConsent && !(target as Element).closest('.actions'))
        this.#desk.consent(false);
    };
    this.renderRoot.addEventListener('click', withdraw, true);
  }

  #onChange(happenings: Happening[]): void {
    this.requestUpdate();
    if (!happenings.length) return;
    this.#desk.consent(false);
    this.#showStates();
    // A listener may change the game. The events that it causes wait their turn.
    const outbox = this.#outbox;
    const alreadySending = outbox.length > 0;
    for (const happening of happenings) {
      const { game } = this;
      outbox.push([
        `peg-${happening}`,
        happening === 'jump' ? { ...game, jump: game.jumps.at(-1) } : game,
      ]);
    }
    for (; !alreadySending && outbox.length; outbox.shift()) this.emit(...outbox[0]);
  }

  #showStates(): void {
    const status = this.#current?.run.status;
    for (const state of ['won', 'stuck'])
      this.#states?.[status === state ? 'add' : 'delete'](state);
  }
}
