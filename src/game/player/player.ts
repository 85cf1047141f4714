import type { ReactiveController, TemplateResult } from 'lit';
import { BoardInput } from '../../board/input/board-input.js';
import { type Problem, asProblem } from '../../core/problem.js';
import { claimIncomingLink } from '../../platform/browser/incoming-link.js';
import { LayoutController } from '../../platform/element/layout-controller.js';
import { PresenceController } from '../../platform/element/presence-controller.js';
import type { WidgetElement } from '../../platform/element/widget-element.js';
import type { Say } from '../../platform/language/translator.js';
import type { Late } from '../../platform/late.js';
import type { Action } from '../../platform/ui/buttons.js';
import type { Coach } from '../coach/coach.js';
import { type Study, parts } from '../parts.js';
import type { ControlMode, Deal } from './deal.js';
import { PlayerFocus } from './focus.js';
import type { Game, GameEvent, PlayState } from './game.js';
import { boardPlayer } from './input.js';
import { layoutFor } from './layout.js';
import type { Mode, Panel } from './mode.js';
import { CLEAR_RUN, type Question } from './question.js';
import { type GameState, snapshot, snapshotWithoutGame } from './snapshot.js';
import { arrangementOf, playerView } from './view.js';

const CSS_STATES = ['won', 'stuck'];

/**
 * Draws the game that it is dealt, and lets a person play it. It does not choose, save or score.
 * The coach, the result and the menu join it when they have come.
 */
export class Player implements ReactiveController {
  readonly element: WidgetElement;
  controls: ControlMode = 'play';
  /** The game in play. It stays on show while the next is made, so that nothing shifts. */
  deal: Deal | undefined;
  trouble: { problem: Problem; wayOut?: Action } | undefined;
  isLoading = true;
  mode: Mode | undefined;
  panel: Panel | undefined;
  /** Settles once the parts that the screen needs have loaded. */
  arrivals: Promise<unknown> = Promise.resolve();

  readonly #input: BoardInput;
  readonly #focus: PlayerFocus;
  readonly #layout: LayoutController;
  readonly #states: CustomStateSet | undefined;
  readonly #needed = new Set<Late<unknown>>();
  readonly #failed = new Set<Late<unknown>>();
  #awaited: Late<unknown> | undefined;
  #coach: Coach | undefined;
  /** A question holds only for the state in which it was asked. */
  #asked: { question: Question; state: PlayState } | undefined;
  #knowsPar = false;
  #hasAgreedToHelp = false;
  #shownStatus = '';

  constructor(element: WidgetElement) {
    this.element = element;
    this.#input = new BoardInput(element, boardPlayer(this));
    this.#focus = new PlayerFocus(this);
    this.#layout = new LayoutController(element, layoutFor);
    this.#states = element.attachInternals?.().states;
    for (const type of ['pointerenter', 'focusin'])
      element.addEventListener(type, () => this.#fetchAhead());
    new PresenceController(element, {
      arrived: (signal) => addEventListener('hashchange', () => this.#takeMoveLink(), { signal }),
      left: () => {
        this.#coach?.stop();
        this.enter(undefined);
      },
    });
    element.addController(this);
  }

  /** The game, if it can be played just now. */
  get playing(): Game | undefined {
    return this.isLoading || this.trouble ? undefined : this.deal?.game;
  }

  /** For what is drawn only while there is a game. */
  get game(): Game {
    return this.deal!.game;
  }

  get snapshot(): GameState {
    if (this.playing) return snapshot(this.playing, this.deal!.recipe);
    return snapshotWithoutGame(this.trouble ? 'error' : 'loading');
  }

  get hasButtons(): boolean {
    return this.controls === 'full' || this.controls === 'play';
  }

  get coach(): Coach | undefined {
    return this.game.hintMode === 'off' ? undefined : this.#coach;
  }

  get question(): Question | undefined {
    const asked = this.#asked;
    return asked && asked.state === this.playing?.state ? asked.question : undefined;
  }

  get mood(): string {
    return `${this.#status} ${this.#layout.classes} ${arrangementOf(this)}`;
  }

  view(say: Say): TemplateResult {
    return playerView(this, this.#input, say);
  }

  /** The next game is being made. */
  wait(): void {
    this.#coach?.stop();
    this.#become(true, undefined);
  }

  fail(problem: Problem, wayOut?: Action): void {
    this.#become(false, { problem, wayOut });
  }

  play(deal: Deal): void {
    const isNew = deal !== this.deal;
    if (isNew) {
      this.enter(undefined);
      this.#coach = undefined;
      this.#hasAgreedToHelp = false;
      this.#knowsPar = !!deal.game.par;
    }
    this.deal = deal;
    this.#become(false, undefined);
    if (isNew && deal.game.run.facts.aim && !deal.game.run.over) void this.study('aim');
  }

  /** The game has changed. The page hears of it in the order of the events. */
  follow(events: readonly GameEvent[] = []): void {
    const { playing, element } = this;
    element.requestUpdate();
    if (this.#status !== this.#shownStatus) this.#showStates();
    if (this.mode?.isOutdated) this.enter(undefined);
    // The result takes the menu's place.
    if (this.panel?.isOutdated || events.includes('finish')) this.open(undefined);
    if (!playing) return;

    if (events.includes('jump')) this.#fetchAhead();
    const isCoached = playing.hintMode === 'live' || this.deal!.mayBeLost;
    if (isCoached && playing.hintMode !== 'off' && this.need(parts.coach)) this.#joinCoach();
    this.#coach?.follow();

    for (const event of events) {
      const isCounted = event === 'start' || event === 'hint';
      // Each event has data of its own, which a listener is free to change.
      const game = { ...this.snapshot, ...(isCounted && this.deal!.detail) };
      const detail = event === 'jump' ? { ...game, jump: game.jumps.at(-1) } : game;
      element.events.add(`peg-${event}`, detail);
    }
    if (playing.par && !this.#knowsPar) element.events.add('peg-par', this.snapshot);
    this.#knowsPar = !!playing.par;
    element.events.flush();
  }

  /** Gives the board to a mode, or else back to the game. */
  enter(mode: Mode | undefined): void {
    const before = this.mode;
    this.mode = mode;
    before?.end?.();
    if (mode && !mode.hasMenu) this.open(undefined);
    this.ask(undefined);
  }

  /** Opens a panel, or else closes the one that is open. */
  open(panel: Panel | undefined): void {
    const before = this.panel;
    this.panel = panel;
    before?.end?.();
    this.ask(undefined);
  }

  ask(question: Question | undefined): void {
    this.#asked = question && { question, state: this.game.state };
    this.element.requestUpdate();
  }

  /** Does something that clears the run, and asks first if that run can go on. */
  afterAsking(proceed: () => void): void {
    const run = this.playing?.run;
    if (run?.underWay && run.status === 'playing') this.ask({ ...CLEAR_RUN, proceed });
    else proceed();
  }

  /** Gives help, and asks first where the owner wants that. */
  withHelp(give: () => unknown): void {
    const { helpQuestion } = this.deal!.around();
    const proceed = (): void => {
      this.#hasAgreedToHelp = true;
      give();
    };
    if (helpQuestion && !this.#hasAgreedToHelp) this.ask({ ...helpQuestion, proceed });
    else give();
  }

  /** Says why something that the person asked for has failed. The game goes on. */
  explain(error: unknown): void {
    const { code, values } = asProblem(error);
    this.playing?.tell({ key: code, values, isProblem: true });
  }

  /** Tells the page too. */
  report(error: unknown): void {
    this.explain(error);
    this.element.report(asProblem(error));
  }

  /**
   * Acts with a part, at once if it is there. Otherwise it acts when that has come, unless the board
   * has changed or something else has been asked for.
   */
  async use<Part, Result>(
    part: Late<Part>,
    action: (part: Part) => Result,
  ): Promise<Awaited<Result> | undefined> {
    const game = this.playing;
    if (!game) return undefined;
    const { turn } = game;
    this.#awaited = part;
    if (!part.now) game.tell({ key: 'thinking' });
    const onArrival = (arrived: Part): Result | undefined => {
      if (game !== this.playing || game.turn !== turn || part !== this.#awaited) return undefined;
      const key = game.state.notice?.key;
      if (key === 'thinking' || key === 'notLoaded') game.tell(undefined);
      return action(arrived);
    };
    return part.use(onArrival).catch((error) => void this.report(error));
  }

  /** A part that the screen needs. It is drawn once it has loaded. */
  need<Part>(part: Late<Part>): Part | undefined {
    if (part.now || this.#needed.has(part)) return part.now;
    this.#needed.add(part);
    const arrival = part
      .use(() => this.follow())
      .catch((error) => {
        this.#failed.add(part);
        this.report(error);
      });
    this.arrivals = Promise.all([this.arrivals, arrival]);
    return undefined;
  }

  /** Whether the part was needed, and has failed to come. */
  lacks(part: Late<unknown>): boolean {
    return this.#failed.has(part) && !part.now;
  }

  withCoach<Result>(action: (coach: Coach) => Result): Promise<Awaited<Result> | undefined> {
    if (this.playing?.hintMode === 'off') return Promise.resolve(undefined);
    return this.use(parts.coach, () => action(this.#joinCoach()));
  }

  study(what: Study): Promise<void> {
    return this.use(parts.review, (review) => this.enter(review[what](this)));
  }

  hostUpdate(): void {
    this.#input.beforeRedraw();
    this.#focus.beforeRedraw();
  }

  hostUpdated(): void {
    this.#input.afterRedraw();
    this.#focus.afterRedraw();
    this.#takeMoveLink();
  }

  get #status(): string {
    return this.playing?.run.status ?? 'loading';
  }

  #become(isLoading: boolean, trouble: Player['trouble']): void {
    this.isLoading = isLoading;
    this.trouble = trouble;
    this.#asked = undefined;
    this.follow();
  }

  #joinCoach(): Coach {
    return (this.#coach ??= new parts.coach.now!.Coach(this));
  }

  /** Fetched early, so that play neither waits nor depends on the network. */
  #fetchAhead(): void {
    const isCoached = this.playing?.hintMode !== 'off';
    parts.result.prefetch();
    if (isCoached) parts.coach.prefetch();
    if (this.hasButtons) parts.menu.prefetch();
    if (this.hasButtons && isCoached) parts.review.prefetch();
  }

  #showStates(): void {
    this.#shownStatus = this.#status;
    try {
      for (const state of CSS_STATES) {
        if (state === this.#status) this.#states?.add(state);
        else this.#states?.delete(state);
      }
    } catch {
      // Chrome before 125 refuses a state whose name does not start with two dashes.
    }
  }

  /** The page may have been opened by a link from "Move my progress". */
  #takeMoveLink(): void {
    const canOffer = location.hash && this.playing && this.deal!.offers().progress;
    const link = canOffer && claimIncomingLink(this.element);
    if (!link) return;
    this.element.focus({ preventScroll: true });
    void this.use(parts.transfer, ({ open }) => open(this, link));
  }
}
