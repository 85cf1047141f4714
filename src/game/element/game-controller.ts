import type { ReactiveController, TemplateResult } from 'lit';
import type { GameEvent } from '../model/game.js';
import { type GameView, HINT_MODES } from '../model/play-state.js';
import { readChoice, textOf } from '../../core/setting-values.js';
import { readDaily, readSettings } from '../../engine/settings.js';
import type { Say } from '../../platform/language/translator.js';
import { copyText } from '../../platform/browser/clipboard.js';
import { watchReturn } from '../../platform/browser/page.js';
import { browserServices } from './services.js';
import { readAddress, shareText } from '../../platform/browser/share.js';
import { watchStorage } from '../../platform/storage/browser-store.js';
import { formatJump } from '../../core/rules/board.js';
import type { Problem } from '../../core/problem.js';
import { Controls } from './controls.js';
import { CONTROL_MODES, STORAGE_MODES } from '../session/services.js';
import { type ActiveGameView, Session } from '../session/session.js';
import { gameView } from '../view/game-view.js';
import type { Paper } from '../../features/print/paper.js';
import { PresenceController } from '../../platform/element/presence-controller.js';
import { PrintController } from '../../features/print/print-controller.js';
import type { WidgetController } from '../../platform/element/widget-element.js';
import { BoardInput } from '../../board/input/board-input.js';
import { GameFocus } from './focus.js';
import type { Holder } from '../host/game-host.js';
import { paperFor, paperWithoutKey } from '../../features/print/game-paper.js';
import type { PegSolitaire } from './peg-solitaire.js';

const CSS_STATES = ['won', 'stuck'];

/** Joins a `<peg-solitaire>` to its session, and that session to the browser. */
export class GameController implements ReactiveController, WidgetController {
  readonly session: Session;
  readonly #host: PegSolitaire;
  readonly #controls: Controls;
  readonly #input: BoardInput;
  readonly #focus: GameFocus;
  readonly #printer: PrintController;
  readonly #states: CustomStateSet | undefined;
  #shownMood = '';
  #shareUrl = '';
  #courseUrl = '';
  #shownHolder: Holder | undefined;

  constructor(host: PegSolitaire) {
    const session = new Session(browserServices(host), {
      changed: (events) => this.#onChange(events),
      failed: (problem) => this.#onProblem(problem),
    });
    this.session = session;
    this.#host = host;
    this.#controls = new Controls(session, () => host.requestUpdate());
    this.#input = new BoardInput(host, session, this.#controls);
    this.#focus = new GameFocus(host, session, this.#controls);
    this.#printer = new PrintController(host);
    this.#states = host.attachInternals?.().states;
    new PresenceController(host, {
      arrived: (signal) => {
        watchStorage(() => this.#onStorage(), signal);
        watchReturn(() => session.comeBack(), signal);
        session.resume();
        session.catchUp();
      },
      left: () => session.suspend(),
    });
    host.addController(this);
  }

  get loaded(): Promise<void> {
    return this.session.loaded;
  }

  get mood(): string {
    const { state, shown } = this.session;
    return state === 'playing' ? shown!.game.state.run.status : 'loading';
  }

  configure(): void {
    const host = this.#host;
    const page = readSettings(host, { allowRising: false });
    const isFixed = page.type === 'puzzle' || readDaily(host.daily) !== '';
    this.#shareUrl = readAddress('share-url', host.shareUrl);
    this.#courseUrl = readAddress('course-url', host.courseUrl).replace(/^none$/, '');
    this.session.configure({
      page,
      hints: readChoice('hints', host.hints, HINT_MODES) ?? 'ask',
      controls: readChoice('controls', host.controls, CONTROL_MODES) ?? (isFixed ? 'play' : 'full'),
      storage: readChoice('storage', host.storage, STORAGE_MODES) ?? 'records',
      replay: textOf('replay', host.replay).trim(),
      holding: host.holder?.holding,
    });
  }

  fail(problem: Problem): void {
    this.session.fail(problem);
  }

  view(say: Say): TemplateResult {
    const { session } = this;
    const active = session.shown;
    const commands = {
      print: () => this.print(),
      copyJumps: () => this.#copyJumps(),
      share: this.#shareUrl === 'none' ? undefined : (text: string) => this.#share(text),
    };
    const screen = active && {
      session,
      active,
      game: active.game,
      controls: this.#controls,
      holder: this.#holderOf(active),
      commands,
      courseUrl: this.#courseUrl,
      say,
    };
    return gameView(session, screen, this.#input, say);
  }

  hostUpdate(): void {
    this.#input.beforeRedraw();
    this.#focus.beforeRedraw();
  }

  hostUpdated(): void {
    this.#input.afterRedraw();
    this.#focus.afterRedraw();
  }

  async print(): Promise<void> {
    await this.session.act(async (game) => {
      game.tell({ kind: 'preparingPrint' });
      const makePaper = (signal: AbortSignal): Paper | Promise<Paper> =>
        this.#paperOf(game, signal);
      const problem = await this.#printer.print(makePaper, this.#host.translator);
      game.tell(problem && { kind: 'problem', problem });
    });
  }

  /** While the next puzzle loads, the last one is still on show, and so is its holder. */
  #holderOf({ holding }: ActiveGameView): Holder | undefined {
    const { holder } = this.#host;
    if (holder?.holding === holding) this.#shownHolder = holder;
    return this.#shownHolder;
  }

  #paperOf({ state }: GameView, signal: AbortSignal): Paper | Promise<Paper> {
    const { holder, ownPaper } = this.#host;
    if (ownPaper) return ownPaper();
    if (holder) return paperWithoutKey(state.run.start, holder.title());
    return paperFor(this.session.shown!.recipe, state.hintMode !== 'off', signal);
  }

  async #copyJumps(): Promise<void> {
    await this.session.act(async (game) => {
      const { start, jumps } = game.state.run;
      const text = jumps.map((jump, i) => `${i + 1}. ${formatJump(start.board, jump)}`).join('\n');
      if (await copyText(text)) return game.tell({ kind: 'copied' });
      // What was typed stays, below the jumps.
      const { answer } = this.#controls;
      if (!answer.includes(text)) this.#controls.editAnswer(`${text}\n\n${answer}`.trim());
      game.tell({ kind: 'copyByHand' });
    });
  }

  async #share(result: string): Promise<void> {
    const text = `${result}\n${this.#shareUrl || location.href}`;
    const outcome = await shareText(text);
    if (outcome === 'copied') this.session.act((game) => game.tell({ kind: 'resultCopied' }));
    if (outcome === 'blocked') this.#controls.showTextToShare(text);
  }

  #onChange(events: readonly GameEvent[]): void {
    const host = this.#host;
    host.requestUpdate();
    if (this.mood !== this.#shownMood) this.#showStates();
    const state = events.length ? this.session.snapshot : undefined;
    for (const event of events) {
      // Each event has data of its own, which a listener is free to change.
      const game = { ...state, jumps: state!.jumps.map((jump) => ({ ...jump })) };
      host.events.add(
        `peg-${event}`,
        event === 'jump' ? { ...game, jump: game.jumps.at(-1) } : game,
      );
    }
    host.events.flush();
    host.holder?.afterEvents();
  }

  #showStates(): void {
    this.#shownMood = this.mood;
    try {
      for (const state of CSS_STATES) {
        if (state === this.mood) this.#states?.add(state);
        else this.#states?.delete(state);
      }
    } catch {
      // Chrome before 125 refuses a state whose name does not start with two dashes.
    }
  }

  /** A bad setting that is mended at once, as by two changes that cancel out, is not reported. */
  #onProblem(problem: Problem): void {
    const isBadSetting = this.session.problem === problem;
    this.#host.report(problem, () => !isBadSetting || this.#host.game.status === 'error');
  }

  #onStorage(): void {
    this.session.catchUp();
    if (this.#controls.panel === 'records') this.#host.requestUpdate();
  }
}
