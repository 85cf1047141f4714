import type { CSSResultGroup, PropertyDeclarations } from 'lit';
import { boardStyles } from '../board/styles.js';
import { type NamedJump, findHole, nameJump } from '../core/rules/board.js';
import type { Verdict } from '../core/rules/position.js';
import type { Settings } from '../engine/board-settings.js';
import { settingsOf } from '../engine/recipe.js';
import type { Looks, WidgetController } from '../platform/element/widget-element.js';
import { addEnglish } from '../platform/language/registry.js';
import type { ProgressData } from '../platform/storage/progress-data.js';
import { baseStyles } from '../platform/ui/styles.js';
import { Dealer } from './owners/dealer.js';
import { PlainGame } from './owners/plain-game.js';
import { parts } from './parts.js';
import { CURRENT_HOLE } from './player/focus.js';
import { onGameKey } from './player/input.js';
import { layoutStyles } from './player/layout.js';
import { Player } from './player/player.js';
import type { GameState } from './player/snapshot.js';
import { gameStyles } from './player/styles.js';
import type { ProgressController } from './progress/progress-controller.js';
import { PuzzleElement } from './puzzle-element.js';
import { gameTexts } from './texts.js';

export interface Hint {
  verdict: Verdict;
  /** Proven to keep the game winnable; with an `unknown` verdict, merely legal. */
  jump?: NamedJump;
}

/** The element that a game stands in. The game then ignores its own attributes. */
interface Owner {
  readonly looks: Looks;
  readonly progress?: ProgressController;
}

addEnglish(gameTexts);

/**
 * A game of peg solitaire.
 *
 * @tagname peg-solitaire
 *
 * @fires {CustomEvent<GameState & { jump: Jump }>} peg-jump - After each jump, but not a redo. Adds `jump`.
 * @fires {CustomEvent<GameState>} peg-change - The position has changed, or a new game is ready.
 * @fires {CustomEvent<GameState>} peg-win - The run is won.
 * @fires {CustomEvent<GameState>} peg-finish - Straight after `peg-win`, or on Finish run.
 * @fires {CustomEvent<GameState>} peg-start - Before the first `peg-jump` of a run.
 * @fires {CustomEvent<GameState>} peg-hint - The player is given help.
 * @fires {CustomEvent<GameState>} peg-par - Par has been proven after the game was ready.
 * @fires {CustomEvent<GameState & { text: string }>} peg-share - A result has been shared or copied. Adds `text`.
 * @fires {CustomEvent<object>} peg-progress - Play has changed `progress`.
 * @fires {CustomEvent<PegErrorDetail>} peg-error - A setting is bad.
 *
 * @csspart frame - The surface.
 * @csspart board - The board.
 * @csspart hole - The transparent button over each hole.
 * @csspart below - The words and buttons under the board, or beside it.
 * @csspart toolbar - The row with Undo and Hint, without the menu button.
 * @csspart status - The status line.
 * @csspart button - Every other button.
 * @csspart panel - The open menu or panel.
 * @csspart result - The card at the end of a run.
 * @csspart seed - The menu's line that names a random challenge and its seed.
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
    practiceUrl: { attribute: 'practice-url' },
  };
  static override styles: CSSResultGroup = [baseStyles, boardStyles, gameStyles, layoutStyles];

  /** `ask` (default); `live` judges every jump; `off`. */
  declare hints: string | null | undefined;
  /** `full`; `play` has no Set-up; `none` has no buttons; `board` is the board alone. */
  declare controls: string | null | undefined;
  /** `records` (default); `game` also resumes the game; `none`. */
  declare storage: string | null | undefined;
  /** Typed jumps, which open for stepping through. */
  declare replay: string | null | undefined;
  /** Where links lead. `none` removes Share. */
  declare shareUrl: string | null | undefined;
  /** A page with the course, for How to play. */
  declare courseUrl: string | null | undefined;
  /** A page with practice, for One more. */
  declare practiceUrl: string | null | undefined;

  readonly #player = new Player(this);
  /** @internal */
  readonly dealer: Dealer = new Dealer(this.#player);
  #owner: Owner | undefined;
  #plainGame: PlainGame | undefined;

  /** @internal */
  protected readonly controller: WidgetController = controllerOf(this.dealer, () =>
    this.#owner ? undefined : this.#plain,
  );

  /** The game as plain data. */
  get game(): GameState {
    return this.#current.snapshot;
  }

  /** The settings that make this puzzle again, as for `generate`. */
  get settings(): Settings | null {
    return this.#current.playing ? settingsOf(this.#player.deal!.recipe) : null;
  }

  /** Whether `undo()` would act. */
  get canUndo(): boolean {
    return !!this.#current.playing?.run.underWay;
  }

  /** Whether `redo()` would act. */
  get canRedo(): boolean {
    return !!this.#current.playing?.run.jumpToRedo;
  }

  /** All that is stored, as plain JSON. */
  get progress(): ProgressData {
    return this.#progress.data;
  }

  /** Merges such data in, or rejects with a `PegError`. */
  mergeProgress(data: unknown): Promise<void> {
    return this.#progress.mergeData(data);
  }

  /** Makes a jump. */
  jump(from: string | number, to: string | number): boolean {
    const game = this.#current.playing;
    const [start, end] = [from, to].map((name) =>
      game && (typeof name === 'string' || typeof name === 'number')
        ? findHole(game.run.start.board, `${name}`)
        : undefined,
    );
    return start !== undefined && end !== undefined && game!.jump(start, end);
  }

  /** Takes the last jump back. */
  undo(): boolean {
    return this.#current.playing?.undo() ?? false;
  }

  /** Makes that jump again. */
  redo(): boolean {
    return this.#current.playing?.redo() ?? false;
  }

  /** Starts the same puzzle again. */
  restart(): void {
    this.#current.playing?.restart();
  }

  /** Starts another puzzle of the same kind, or a fixed one again. */
  newGame(): void {
    if (this.#owner) this.restart();
    else if (this.#current.playing) this.#plain.newGame();
  }

  /** Ends the run and saves its result. */
  finish(): boolean {
    return this.#current.playing?.finish() ?? false;
  }

  /** Shows a hint, and promises `{ verdict, jump? }`. */
  async requestHint(): Promise<Hint> {
    if (!this.#current.playing) await this.ready;
    const hint = await this.#player.withCoach(async (coach): Promise<Hint> => {
      const { verdict = 'unknown', jump } = (await coach.ask('hint')) ?? {};
      return jump ? { verdict, jump: nameJump(coach.game.run.start.board, jump) } : { verdict };
    });
    await this.updateComplete;
    return hint ?? { verdict: 'unknown' };
  }

  /** Goes back to the last winnable position, and promises the number of jumps undone. */
  async rewind(): Promise<number> {
    return (await this.#current.withCoach((coach) => coach.rewind())) ?? 0;
  }

  /** Shows an open replay or solution after so many jumps. */
  stepTo(count: number): boolean {
    const { playing, mode } = this.#current;
    if (!playing || !mode?.stepTo || !(count >= 0)) return false;
    mode.stepTo(Math.floor(count));
    return true;
  }

  /** Opens Set-up, where `controls` is `full`. */
  async openSetup(): Promise<void> {
    await this.ready;
    const player = this.#current;
    if (!player.playing || player.controls !== 'full') return;
    this.focus({ preventScroll: true });
    await player.use(parts.menu, ({ open }) => open(player, 'setup'));
    await this.updateComplete;
  }

  /** Opens Move my progress at "To this device", where the menu offers that. */
  async receiveProgress(): Promise<void> {
    await this.ready;
    const player = this.#current;
    if (!player.playing || !player.deal?.offers().progress) return;
    this.focus({ preventScroll: true });
    await player.use(parts.transfer, ({ open }) => open(player, ''));
    await this.updateComplete;
  }

  /** Focuses the board. */
  override focus(options?: FocusOptions): void {
    const hole = this.shadowRoot?.querySelector<HTMLElement>(CURRENT_HOLE);
    if (hole) hole.focus(options);
    else super.focus(options);
  }

  /** Prints a sheet that begins with this puzzle. */
  async print(): Promise<void> {
    if (!this.#current.playing) await this.ready;
    await this.#player.use(parts.printing, ({ printGame }) => printGame(this.#player));
  }

  /** @internal */
  ownedBy(owner: Owner): void {
    this.#owner = owner;
  }

  /** @internal */
  override get looks(): Looks {
    return this.#owner?.looks ?? this;
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    const root = this.shadowRoot ?? this.attachShadow({ mode: 'open' });
    // First, so that the keys which the game uses are then kept from the page.
    root.addEventListener('keydown', (event) => onGameKey(this.#player, event as KeyboardEvent));
    return super.createRenderRoot();
  }

  /** The player, with any settings that were changed a moment ago taken into account. */
  get #current(): Player {
    if (this.hasUpdated) this.applySettings();
    return this.#player;
  }

  get #plain(): PlainGame {
    return (this.#plainGame ??= new PlainGame(this));
  }

  get #progress(): ProgressController {
    return this.#owner?.progress ?? this.#plain.progress;
  }
}

/** A game that has an owner has no settings of its own to read. */
function controllerOf(dealer: Dealer, plain: () => PlainGame | undefined): WidgetController {
  const { player } = dealer;
  return {
    get loaded() {
      return [dealer.loaded, player.arrivals];
    },
    get mood() {
      return player.mood;
    },
    get room() {
      return `controls-${player.controls}`;
    },
    get partStyles() {
      const { result, typedAnswers, menu, review, transfer } = parts;
      return [result, typedAnswers, menu, review, transfer].flatMap(({ now }) => now?.styles ?? []);
    },
    configure: () => plain()?.configure(),
    wait: () => plain()?.wait(),
    fail: (problem, wayOut) => plain()?.fail(problem, wayOut),
    view: (say) => player.view(say),
  };
}
