import type { CSSResult, ReactiveController, TemplateResult } from 'lit';
import { BoardInput } from '../../board/input/board-input.js';
import { type Problem, asProblem } from '../../core/problem.js';
import { plainPuzzle } from '../../core/reading/plain-puzzle.js';
import { findHole } from '../../core/rules/board.js';
import { formatCode } from '../../core/rules/code.js';
import { findBoardName, namedBoard } from '../../core/rules/named-boards.js';
import { bit, complement } from '../../core/rules/position.js';
import { readChoice, readWord, textOf } from '../../core/setting-values.js';
import { readBoardSettings, readDaily } from '../../engine/board-settings.js';
import type { Recipe } from '../../engine/recipe.js';
import { claimIncomingLink } from '../../platform/browser/incoming-link.js';
import { publicAddress } from '../../platform/browser/page-address.js';
import { watchReturn } from '../../platform/browser/page.js';
import { readAddress, readLinkAddress } from '../../platform/browser/share.js';
import { LayoutController } from '../../platform/element/layout-controller.js';
import { PresenceController } from '../../platform/element/presence-controller.js';
import type { WidgetController } from '../../platform/element/widget-element.js';
import type { Say } from '../../platform/language/translator.js';
import type { GameEvent } from './game.js';
import { HINT_MODES } from '../model/play-state.js';
import { parts } from '../parts.js';
import type { Result } from '../progress/result.js';
import { CONTROL_MODES, STORAGE_MODES } from '../session/services.js';
import { Session } from '../owners/dealer.js';
import type { GameScreen } from '../view/game-screen.js';
import { arrangementOf, gameView } from './view.js';
import { layoutFor } from '../view/layout.js';
import { winToShare } from '../result/card.js';
import { boardPlayer } from '../element/board-player.js';
import { Controls } from '../element/controls.js';
import { GameFocus } from './focus.js';
import type { PegSolitaire } from '../peg-solitaire.js';
import { ProgressController } from '../progress/progress-controller.js';
import { browserServices } from '../element/services.js';
import { Sharing } from '../result/share.js';
import { undoOrRedo } from '../element/undo-keys.js';

const CSS_STATES = ['won', 'stuck'];

/** Joins a `<peg-solitaire>` to its session, and that session to the browser. */
export class GameController implements ReactiveController, WidgetController {
  readonly session: Session;
  readonly controls: Controls;
  readonly progress: ProgressController;
  readonly #element: PegSolitaire;
  readonly #sharing: Sharing;
  readonly #input: BoardInput;
  readonly #focus: GameFocus;
  readonly #states: CustomStateSet | undefined;
  readonly #layout: LayoutController;
  #shownStatus = '';
  #shareUrl = '';
  #courseUrl = '';

  constructor(element: PegSolitaire) {
    const session = new Session(browserServices(element), {
      changed: (events) => this.#onChange(events),
      failed: (problem) => this.#onProblem(problem),
      helped: () => this.#count('peg-hint'),
      stored: () => this.progress.noteChange(),
    });
    this.session = session;
    this.#element = element;
    this.progress = new ProgressController(element, {
      store: () => element.progressStore,
      storedElsewhere: () => this.#onStorage(),
      merged: () => {
        this.#onStorage();
        element.requestUpdate();
      },
    });
    this.controls = new Controls(session, this.progress, () => element.requestUpdate());
    this.#sharing = new Sharing(session, () => element.requestUpdate());
    this.#input = new BoardInput(element, boardPlayer(session, this.controls));
    this.#focus = new GameFocus(element, session, this.controls);
    this.#layout = new LayoutController(element, layoutFor);
    this.#states = element.attachInternals?.().states;
    new PresenceController(element, {
      arrived: (signal) => {
        addEventListener('hashchange', () => this.#takeIncomingLink(), { signal });
        watchReturn(() => session.comeBack(), signal);
        session.resume();
        session.catchUp();
      },
      left: () => {
        session.suspend();
        this.#sharing.rest();
        this.controls.leaveMode();
      },
    });
    element.addController(this);
  }

  get loaded(): Promise<void> {
    return this.session.loaded;
  }

  get mood(): string {
    const arrangement = arrangementOf(this.session, this.#screen);
    return `${this.#status} ${this.#layout.classes} ${arrangement}`;
  }

  get partStyles(): (CSSResult | undefined)[] {
    return [parts.menu.now?.styles, parts.review.now?.styles, parts.transfer.now?.styles];
  }

  configure(): void {
    if (this.#needsReaders && !parts.readers.now) {
      return this.session.waitFor(parts.readers, () => this.configure());
    }
    this.#configureWith(this.#readPuzzleSettings());
  }

  fail(problem: Problem): void {
    const start = this.#impossibleStart(problem);
    this.session.fail(problem, start && (() => this.#configureWith(start)));
  }

  #configureWith(page: Recipe): void {
    const element = this.#element;
    const isFixed = page.type === 'puzzle' || readDaily(element.daily) !== '';
    this.#shareUrl = readAddress('share-url', element.shareUrl);
    this.#courseUrl = readLinkAddress('course-url', element.courseUrl);
    this.session.configure({
      page,
      hints: readChoice('hints', element.hints, HINT_MODES) ?? 'ask',
      controls:
        readChoice('controls', element.controls, CONTROL_MODES) ?? (isFixed ? 'play' : 'full'),
      storage: readChoice('storage', element.storage, STORAGE_MODES) ?? 'records',
      replay: textOf('replay', element.replay).trim(),
      host: element.gameHost,
    });
  }

  view(say: Say): TemplateResult {
    return gameView(this.session, this.#screen, this.#input, say);
  }

  /** Listens to all that happens inside the frame, a host's own buttons included. */
  listenTo(root: ShadowRoot): void {
    root.addEventListener('keydown', (event) => this.#onKey(event as KeyboardEvent));
    root.addEventListener('focusin', ({ target }) => this.#focus.uncover(target as Element));
  }

  hostUpdate(): void {
    this.#input.beforeRedraw();
    this.#focus.beforeRedraw();
  }

  hostUpdated(): void {
    this.#input.afterRedraw();
    this.#focus.afterRedraw();
    this.#takeIncomingLink();
    const screen = this.#screen;
    const win = screen && this.#element.isConnected && winToShare(screen);
    if (win) this.#sharing.marksOf(screen.game, win);
  }

  async print(): Promise<void> {
    const element = this.#element;
    await this.session.act(async (game) => {
      const active = this.session.shown!;
      game.tell({ kind: 'preparingPrint' });
      const problem = await parts.printing
        .use(({ print, paperOfGame }) =>
          print(element, (signal) => element.gameHost?.paper?.() ?? paperOfGame(active, signal)),
        )
        .catch(asProblem);
      game.tell(problem && { kind: 'problem', problem });
    });
  }

  get #status(): string {
    const { state, shown } = this.session;
    return state === 'playing' ? shown!.game.state.run.status : 'loading';
  }

  get #screen(): GameScreen | undefined {
    const { session, controls } = this;
    const active = session.shown;
    const hasShare = this.#shareUrl !== 'none' && !active?.host?.hidesShare;
    const commands = {
      print: () => this.print(),
      moveProgress: this.#element.gameHost?.paper ? undefined : () => this.#openTransfer(),
      share: hasShare ? (win: Result) => this.#share(win) : undefined,
    };
    return (
      active && {
        session,
        active,
        game: active.game,
        controls,
        host: active.host,
        commands,
        textByHand: this.#sharing.textByHand,
        courseUrl: this.#courseUrl,
        say: this.#element.translator.say,
      }
    );
  }

  get #needsReaders(): boolean {
    const puzzle = textOf('puzzle', this.#element.puzzle);
    const isTyped = puzzle.trim() !== '' && !plainPuzzle(puzzle);
    return isTyped || textOf('replay', this.#element.replay).trim() !== '';
  }

  #readPuzzleSettings(): Recipe {
    const text = textOf('puzzle', this.#element.puzzle);
    if (!text.trim()) return readBoardSettings(this.#element, { allowRising: false });
    const puzzle = plainPuzzle(text);
    return puzzle ? { type: 'puzzle', puzzle } : parts.readers.now!.readSettings(this.#element);
  }

  /** The full board of a `vacancy` that has no solution, so that the game can show why. */
  #impossibleStart({ code, values }: Problem): Recipe | undefined {
    if (code !== 'impossibleVacancy') return undefined;
    const board = namedBoard(findBoardName(readWord('board', this.#element.board)) ?? 'english');
    const pegs = bit(findHole(board, `${values.vacancy}`)!);
    return { type: 'puzzle', puzzle: formatCode(complement({ board, pegs, goal: null })) };
  }

  async #share(win: Result): Promise<void> {
    const text = await this.#sharing.share(this.#screen!, win, publicAddress(this.#shareUrl));
    if (text) this.#count('peg-share', { text });
  }

  /** Sends one of the events that a site counts. */
  #count(type: string, more?: object): void {
    const { snapshot, shown } = this.session;
    this.#element.events.send(type, { ...snapshot, ...shown?.host?.eventDetail, ...more });
  }

  #onKey(event: KeyboardEvent): void {
    const { session } = this;
    if (event.key === 'Escape') return this.#closeMode(event);
    const intent = undoOrRedo(event);
    if (!intent || session.state !== 'playing') return;
    const { mode } = this.controls;
    const isOwnGameShown = !mode || mode.played?.view === session.shown!.game;
    if (session.settings.controls === 'none' || !isOwnGameShown) return;
    event.preventDefault();
    session.act((game) => game.state.walkthrough || game[intent]());
  }

  /** Unless the key has let go of a peg, or closed something else. */
  #closeMode(event: KeyboardEvent): void {
    const close = this.controls.mode?.actions.find(
      (action) => action && action.name === 'closeMode',
    );
    if (!close || event.defaultPrevented) return;
    event.preventDefault();
    close.act();
  }

  #onChange(events: readonly GameEvent[]): void {
    const element = this.#element;
    element.requestUpdate();
    if (this.#status !== this.#shownStatus) this.#showStates();
    this.controls.followGame();
    // The result takes a panel's place.
    if (events.includes('finish')) this.controls.closeMenu();
    const state = events.length ? this.session.snapshot : undefined;
    for (const event of events) {
      // Each event has data of its own, which a listener is free to change.
      const game = { ...state, jumps: state!.jumps.map((jump) => ({ ...jump })) };
      element.events.add(`peg-${event}`, {
        ...game,
        ...(event === 'jump' && { jump: game.jumps.at(-1) }),
        ...(event === 'start' && element.gameHost?.eventDetail),
      });
    }
    element.events.flush();
    element.gameHost?.afterEvents();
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

  /** A bad setting that is mended at once, as by two changes that cancel out, is not reported. */
  #onProblem(problem: Problem): void {
    const isBadSetting = this.session.problem === problem;
    this.#element.report(problem, () => !isBadSetting || this.#element.game.status === 'error');
  }

  #onStorage(): void {
    this.session.catchUp();
    if (this.controls.panel) this.#element.requestUpdate();
  }

  #openTransfer(link?: string): Promise<void> {
    return this.controls.openTransfer(() => publicAddress(this.#shareUrl), link);
  }

  /** The page has been opened by a link from "Move my progress". */
  async #takeIncomingLink(): Promise<void> {
    const element = this.#element;
    const canOffer = this.session.state === 'playing' && !element.gameHost?.paper;
    const link = canOffer && claimIncomingLink(element);
    if (!link) return;
    element.focus({ preventScroll: true });
    await this.#openTransfer(link);
  }
}
