import type { CSSResultGroup, PropertyDeclarations } from 'lit';
import { boardStyles } from '../board/styles.js';
import { type NamedJump, findHole, nameJump } from '../core/rules/board.js';
import type { Verdict } from '../core/rules/verdict.js';
import type { Settings } from '../engine/board-settings.js';
import { settingsOf } from '../engine/recipe.js';
import { addEnglish } from '../platform/language/registry.js';
import type { ElementStore } from '../platform/storage/element-store.js';
import type { ProgressData } from '../platform/storage/progress-data.js';
import { baseStyles, stepsStyles } from '../platform/ui/styles.js';
import type { GameHost } from './player/deal.js';
import type { GameState } from './player/snapshot.js';
import { isStoring } from './session/services.js';
import type { Session } from './owners/dealer.js';
import { gameTexts } from './texts.js';
import { gameStyles } from './player/styles.js';
import { layoutStyles } from './player/layout.js';
import { resultStyles } from './result/styles.js';
import { CURRENT_HOLE } from './player/focus.js';
import { GameController } from './player/player.js';
import { PuzzleElement } from './puzzle-element.js';

export interface Hint {
  verdict: Verdict;
  /** Proven to keep the game winnable; with an `unknown` verdict, merely legal. */
  jump?: NamedJump;
}

addEnglish(gameTexts);

/**
 * A game of peg solitaire.
 *
 * @tagname peg-solitaire
 *
 * @fires {CustomEvent<GameState & { jump: Jump }>} peg-jump - After each jump.
 * @fires {CustomEvent<GameState>} peg-change - After a jump, undo, redo, restart or new game.
 * @fires {CustomEvent<GameState>} peg-win - One peg is left, on the goal if there is one.
 * @fires {CustomEvent<GameState>} peg-finish - The run is over: won, or ended with Finish run.
 * @fires {CustomEvent<GameState>} peg-start - The first jump of a run.
 * @fires {CustomEvent<GameState>} peg-hint - The player is given help.
 * @fires {CustomEvent<GameState & { text: string }>} peg-share - A result has been copied or handed to the share sheet.
 * @fires {CustomEvent<object>} peg-progress - `progress` has changed through play in this tab.
 * @fires {CustomEvent<PegErrorDetail>} peg-error - A setting is bad.
 *
 * @csspart frame - The widget's surface.
 * @csspart board - The board.
 * @csspart hole - The transparent button over each hole.
 * @csspart below - The words and buttons under the board, or beside it.
 * @csspart toolbar - The row of buttons.
 * @csspart status - The status line.
 * @csspart button - Every other button.
 * @csspart panel - The open menu or panel.
 * @csspart result - The card at the end of a run.
 * @csspart seed - The line that says how to make the challenge again.
 *
 * @cssprop --peg-surface - The background.
 * @cssprop --peg-text - Text.
 * @cssprop --peg-accent - Main buttons and focus rings.
 * @cssprop --peg-font - The font family.
 * @cssprop --peg-radius - The rounding of the frame's corners.
 * @cssprop --peg-board - The plate.
 * @cssprop --peg-hole - Empty holes.
 * @cssprop --peg-marble - Pegs.
 * @cssprop --peg-selected - The selected peg and the hint's star.
 * @cssprop --peg-mark - The goal's ring and the marks on destinations.
 *
 * @cssstate won - The game has been won.
 * @cssstate stuck - No jump is left, and the run is not over.
 */
export class PegSolitaire extends PuzzleElement {
  static override properties: PropertyDeclarations = {
    hints: {},
    controls: {},
    storage: {},
    replay: {},
    shareUrl: { attribute: 'share-url' },
    courseUrl: { attribute: 'course-url' },
    gameHost: { attribute: false },
  };
  static override styles: CSSResultGroup = [
    baseStyles,
    stepsStyles,
    boardStyles,
    gameStyles,
    layoutStyles,
    resultStyles,
  ];

  /** `ask` (on request), `live` (every jump is judged) or `off`. */
  declare hints: string | null | undefined;
  /** `full`, `play` (no set-up) or `none` (board and status line). */
  declare controls: string | null | undefined;
  /** `records`, `game` (also resume after a reload) or `none`. */
  declare storage: string | null | undefined;
  /** Jumps in any notation that `check` reads, opened for stepping through. */
  declare replay: string | null | undefined;
  /** The address that Share gives, by default the page's. `none` removes Share. */
  declare shareUrl: string | null | undefined;
  /** The address of a page with the course, to which How to play then links. */
  declare courseUrl: string | null | undefined;

  /** @internal */
  declare gameHost: GameHost | undefined;
  /** @internal */
  protected readonly controller: GameController = new GameController(this);

  /** The game as plain data. */
  get game(): GameState {
    return this.#session.snapshot;
  }

  /** The settings that make the puzzle in play again. `null` while there is none. */
  get settings(): Settings | null {
    const session = this.#session;
    return session.state === 'playing' ? settingsOf(session.shown!.recipe) : null;
  }

  /** @internal */
  get progressStore(): ElementStore {
    const { store } = this.#session;
    // Progress can be asked for before any setting has been read.
    if (!this.hasUpdated && !this.gameHost) store.keep(isStoring(this.storage));
    return this.gameHost?.store ?? store;
  }

  /** @internal A host lets its store last, by `allow`. */
  beginSaving(allow: () => void): void {
    this.controller.session.beginSaving(allow);
  }

  /** All that this element's storage holds for the whole site, as plain JSON. */
  get progress(): ProgressData {
    return this.controller.progress.data;
  }

  /** Merges such data in, and every element on the page shows it. Rejects with a `PegError`. */
  mergeProgress(data: unknown): Promise<void> {
    return this.controller.progress.mergeData(data);
  }

  /** Jumps from one hole to another. False, and no change, when that is not possible. */
  jump(from: string | number, to: string | number): boolean {
    const hasJumped = this.#session.act((game) => {
      const { board } = game.state.run.start;
      const [start, end] = [from, to].map((name) =>
        typeof name === 'string' || typeof name === 'number'
          ? findHole(board, `${name}`)
          : undefined,
      );
      return start !== undefined && end !== undefined && game.jump(start, end);
    });
    return hasJumped ?? false;
  }

  /** Takes the last jump back. False when there is none, or the run is over. */
  undo(): boolean {
    return this.#session.act((game) => game.undo()) ?? false;
  }

  /** Makes the jump last taken back. False when there is none. */
  redo(): boolean {
    return this.#session.act((game) => game.redo()) ?? false;
  }

  /** Starts the same puzzle again. */
  restart(): void {
    this.#session.act((game) => game.restart());
  }

  /** Starts another puzzle of the same kind. */
  newGame(): void {
    this.#session.newGame();
  }

  /** Ends the run and saves its result. False when it is over already. */
  finish(): boolean {
    return this.#session.act((game) => game.finish()) ?? false;
  }

  /** Asks the coach, and shows the answer on the board. */
  async requestHint(): Promise<Hint> {
    if (this.#session.state !== 'playing') await this.ready;
    const hint = await this.#session.act(async (game): Promise<Hint> => {
      const { verdict = 'unknown', jump } = (await game.ask('hint')) ?? {};
      return jump ? { verdict, jump: nameJump(game.state.run.start.board, jump) } : { verdict };
    });
    await this.updateComplete;
    return hint ?? { verdict: 'unknown' };
  }

  /** Goes back to the last winnable position. Resolves to the number of jumps undone. */
  async rewind(): Promise<number> {
    return (await this.#session.act((game) => game.rewind())) ?? 0;
  }

  /** Shows an open replay or solution after so many jumps, or at its end. False if none is open. */
  stepTo(count: number): boolean {
    const hasStepped = this.#session.act((game) => {
      const { walkthrough } = game.state;
      if (!walkthrough || !(count >= 0)) return false;
      game.stepTo(Math.min(Math.floor(count), walkthrough.jumps.length));
      return true;
    });
    return hasStepped ?? false;
  }

  /** Opens Set-up and puts the focus there. It needs `controls="full"`. */
  async openSetup(): Promise<void> {
    await this.ready;
    const session = this.#session;
    if (session.state !== 'playing' || session.settings.controls !== 'full') return;
    this.focus({ preventScroll: true });
    await this.controller.controls.openMenu('setup');
    await this.updateComplete;
  }

  /** Puts the focus on the board. */
  override focus(options?: FocusOptions): void {
    const hole = this.shadowRoot?.querySelector<HTMLElement>(CURRENT_HOLE);
    if (hole) hole.focus(options);
    else super.focus(options);
  }

  /** Prints a sheet whose first challenge is this one. */
  async print(): Promise<void> {
    if (this.#session.state !== 'playing') await this.ready;
    await this.controller.print();
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    const root = this.shadowRoot ?? this.attachShadow({ mode: 'open' });
    // First, so that the keys which the game uses are then kept from the page.
    this.controller.listenTo(root);
    return super.createRenderRoot();
  }

  /** The session, with any settings that were changed a moment ago taken into account. */
  get #session(): Session {
    if (this.hasUpdated) this.applySettings();
    return this.controller.session;
  }
}
