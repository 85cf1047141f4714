import { LatestTask } from '../../core/latest-task.js';
import { type Problem, asProblem } from '../../core/problem.js';
import { classicOfCode } from '../../core/rules/classics.js';
import type { Position } from '../../core/rules/position.js';
import { type Recipe, sameRecipe, seedOf } from '../../engine/recipe.js';
import type { Late } from '../../platform/late.js';
import { ElementStore } from '../../platform/storage/element-store.js';
import { memoryStore } from '../../platform/storage/store.js';
import type { GameHost } from '../player/deal.js';
import type { Game, GameEvent } from '../player/game.js';
import type { GameView, HintMode } from '../model/play-state.js';
import { type GameState, snapshot, snapshotWithoutGame } from '../player/snapshot.js';
import type { Walkthrough } from '../model/walkthrough.js';
import { Drafts } from '../../features/editor/drafts.js';
import { Progress } from '../progress/progress.js';
import type { Result } from '../progress/result.js';
import type { SavedGame } from '../progress/saved-games.js';
import { ActiveGame, type ActiveGameOwner, type Origin } from '../progress/round.js';
import type { Confirmation } from '../session/confirmation.js';
import { asHosted, loadFresh, loadSaved } from '../session/load-puzzle.js';
import {
  type NextPuzzle,
  anotherPuzzle,
  chosenPuzzle,
  isPastDay,
  originOfSave,
  pagePuzzle,
  withWayOut,
} from './plain-game.js';
import { PageReplay } from '../session/page-replay.js';
import { SaveSlot } from '../progress/save-slot.js';
import { SaveWarning } from '../session/save-warning.js';
import type { ControlMode, Services, StorageMode } from '../session/services.js';

export interface SessionSettings {
  readonly page: Recipe;
  readonly hints: HintMode;
  readonly controls: ControlMode;
  readonly storage: StorageMode;
  /** Typed jumps to open for stepping through. */
  readonly replay?: string;
  /** Set where another element holds the game. */
  readonly host?: GameHost;
}

/** `previous` is the last game. It takes no intents, but comes back if its settings do. */
type State =
  | { kind: 'loading'; page?: Recipe; previous?: ActiveGame }
  | { kind: 'playing'; active: ActiveGame }
  | { kind: 'error'; problem: Problem; previous?: ActiveGame; retry?: () => void };

/** What may be read of the game on show. */
export interface ActiveGameView {
  readonly game: GameView;
  readonly recipe: Recipe;
  readonly origin: Origin;
  readonly host: GameHost | undefined;
  readonly isNewRecord: boolean;
  readonly record: Result | undefined;
  readonly earned: Result | undefined;
}

export interface SessionListener {
  changed(events: readonly GameEvent[]): void;
  failed(problem: Problem): void;
  helped?(): void;
  /** Play has changed what is stored. */
  stored?(): void;
}

/** The games that one widget plays, one after another. */
export class Session {
  readonly progress: Progress;
  #state: State = { kind: 'loading' };
  #settings: SessionSettings | undefined;
  /** The player's choice for "Judge every jump". It lasts until the page changes `hints`. */
  #chosenHints: SavedGame['hintMode'];
  #confirmation: Confirmation | undefined;
  /** This question stays while its game is played on. */
  #offer: { active: ActiveGame; question: Confirmation } | undefined;
  readonly #ownStore: ElementStore;
  readonly #unsavedDrafts = memoryStore();
  readonly #saveWarning = new SaveWarning();
  readonly #replay: PageReplay;
  readonly #services: Services;
  readonly #listener: SessionListener;
  readonly #loading = new LatestTask((problem) => this.#onLoadFailed(problem));
  readonly #owner: ActiveGameOwner;

  constructor(services: Services, listener: SessionListener) {
    this.#ownStore = new ElementStore(services.store, () => listener.stored?.());
    this.progress = new Progress(this.#ownStore);
    this.#services = services;
    this.#listener = listener;
    this.#replay = new PageReplay(services);
    this.#owner = {
      services,
      store: () => this.store,
      storage: () => this.settings.storage,
      chosenHints: () => this.#chosenHints,
      changed: (active, events) => {
        if (active === this.#playing) this.#announce(events);
      },
      helped: () => listener.helped?.(),
      failed: (problem) => listener.failed(problem),
      notSaved: () => this.#saveWarning.noteFailedSave(),
    };
  }

  get state(): State['kind'] {
    return this.#state.kind;
  }

  get problem(): Problem | undefined {
    return this.#state.kind === 'error' ? this.#state.problem : undefined;
  }

  /** Present where the player can get past the problem, as when a part did not come. */
  get retry(): (() => void) | undefined {
    const state = this.#state;
    return state.kind === 'error' ? state.retry : undefined;
  }

  /** The game in play, or the last one while the next loads. */
  get shown(): ActiveGameView | undefined {
    return this.#state.kind === 'error' ? undefined : this.#latest;
  }

  /** There are settings whenever a game is shown. */
  get settings(): SessionSettings {
    return this.#settings!;
  }

  /** Where results are kept under the present settings. */
  get store(): ElementStore {
    return this.#settings?.host?.store ?? this.#ownStore;
  }

  /** What has been tapped in outlasts the page only where games do. */
  get drafts(): Drafts {
    const store = this.settings.storage === 'game' ? this.#services.store : this.#unsavedDrafts;
    return new Drafts(store, this.#services.place(), this.#services.now);
  }

  get snapshot(): GameState {
    const state = this.#state;
    if (state.kind !== 'playing') return snapshotWithoutGame(state.kind);
    return snapshot(state.active.game, seedOf(state.active.recipe));
  }

  get confirmation(): Confirmation | undefined {
    const active = this.#offer?.active;
    const isOffered =
      active &&
      active === this.#playing &&
      this.settings.controls !== 'none' &&
      active.origin.slot.otherGame();
    return this.#confirmation ?? (isOffered ? this.#offer!.question : undefined);
  }

  get warnsNotSaved(): boolean {
    return this.#saveWarning.isShowing;
  }

  get isPastDay(): boolean {
    return !!this.#playing && isPastDay(this.#playing.origin, this.#services);
  }

  get loaded(): Promise<void> {
    return this.#loading.settled;
  }

  configure(settings: SessionSettings): void {
    this.dismissConfirmation();
    const before = this.#settings;
    this.#settings = settings;
    if (settings.hints !== before?.hints) this.#chosenHints = undefined;
    this.#ownStore.keep(settings.storage !== 'none');

    const state = this.#state;
    const active = this.#latest;
    const isLoadingIt = state.kind === 'loading' && sameRecipe(state.page, settings.page);
    if (isLoadingIt && settings.host === before?.host) return;
    if (!active || !this.#isOfPage(active)) return this.#openPage();

    this.#loading.cancel();
    this.#play(active);
    active.game.setHintMode(this.#hintMode);
    if (settings.storage === 'game' && before?.storage !== 'game') this.beginSaving();
    active.keep();
    this.#announce([]);
  }

  /** The settings cannot be read until a part has come. Newer settings call the wait off. */
  waitFor(part: Late<unknown>, configure: () => void): void {
    this.#state = { kind: 'loading', previous: this.#latest };
    this.#announce([]);
    this.#loading.start(async (signal) => {
      try {
        await part.use(() => signal.aborted || configure());
      } catch (error) {
        if (!signal.aborted) this.fail(asProblem(error), configure);
      }
    });
  }

  /** A setting is bad. The game waits until it is mended. */
  fail(problem: Problem, retry?: () => void): void {
    this.dismissConfirmation();
    this.#loading.cancel();
    this.#state = { kind: 'error', problem, previous: this.#latest, retry };
    this.#listener.failed(problem);
    this.#announce([]);
  }

  /** The only way to change a game. It first takes up what other tabs have played. */
  act<Result>(intent: (game: Game) => Result): Result | undefined {
    this.dismissConfirmation();
    this.catchUp();
    const active = this.#playing;
    active?.takeUpHelp();
    if (!this.#loading.isSuspended) active?.findPar();
    return active && intent(active.game);
  }

  /**
   * The game is saved for good from now on, as after a consent banner. `allow` is how a host starts
   * saving. An untouched game gives way to a saved one. A begun one stays, and the player is offered
   * a saved one that got further.
   */
  beginSaving(allow?: () => void): void {
    const active = this.#playing;
    allow?.();
    if (!active) return;
    active.takeUpHelp();
    if (active.game.state.run.facts.line.length) {
      active.keepAnyway();
      if (active.isSaving) this.#offerOtherGame(active);
    } else if (this.#slotToResume().otherGame()) {
      this.#openPage();
    }
  }

  /** Opens typed jumps for stepping through. */
  showAnswer(read: (start: Position) => Walkthrough): void {
    this.act((game) => this.#playing!.showAnswer(read(game.state.run.start)));
  }

  /** Tells the player why something that they asked for has failed. The game goes on. */
  explain(error: unknown): void {
    this.act((game) => game.tell({ kind: 'problem', problem: asProblem(error) }));
  }

  chooseLiveHints(isOn: boolean): void {
    this.act((game) => {
      this.#chosenHints = isOn ? 'live' : 'ask';
      game.chooseLiveHints(isOn);
    });
  }

  /** Another puzzle of the same kind; for a daily whose day is past, today's. */
  newGame(): void {
    this.act(() => {
      if (this.isPastDay) this.#openToday();
      else this.#load(anotherPuzzle(this.#playing!.origin));
    });
  }

  /** Starts the player's own set-up. */
  choose(recipe: Recipe): void {
    this.act(() => this.#load(chosenPuzzle(this.#playing!.origin, recipe)));
  }

  /** Does something that clears the run, and asks first if that run is under way. */
  afterConfirming(proceed: () => void): void {
    this.act(({ state }) => {
      const isWonDay = state.run.status === 'won' && this.#playing!.isSavedDay && !this.isPastDay;
      if (state.run.underWay) this.#ask({ about: 'clearRun', proceed });
      else if (isWonDay) this.#ask({ about: 'clearWin', proceed });
      else proceed();
    });
  }

  /** Does something once the player has agreed to what it loses. */
  askFirst(about: Confirmation['about'], proceed: () => void): void {
    this.act(() => this.#ask({ about, proceed }));
  }

  askToClearRecords(): void {
    const proceed = (): void => {
      this.progress.clear();
      // The puzzle on the board keeps its help.
      this.#playing?.keep();
    };
    this.askFirst('clearRecords', proceed);
  }

  confirm(): void {
    const { confirmation } = this;
    // What the player agreed to lose may have grown in another tab, which withdraws the question.
    if (confirmation?.about === 'clearRun') this.catchUp();
    if (confirmation !== this.confirmation) return;
    this.#confirmation = undefined;
    confirmation?.proceed();
    this.#announce([]);
  }

  decline(): void {
    this.confirmation?.decline?.();
    this.#confirmation = undefined;
    this.#announce([]);
  }

  /** Withdraws a question without an answer. */
  dismissConfirmation(): void {
    if (!this.#confirmation) return;
    this.#confirmation = undefined;
    this.#announce([]);
  }

  /** Takes up a game that another tab has saved since this one last looked. */
  catchUp(): void {
    const active = this.#playing;
    if (!active?.isSaving) return;
    const { page, slot } = active.origin;
    if (!slot.unseenSave()) return;
    const next = pagePuzzle(page, slot, true);
    if (sameRecipe(next.saved?.recipe, active.recipe)) active.takeUp(next.saved!);
    else this.#load(next);
  }

  /** The page is in view again, perhaps on another day. */
  comeBack(): void {
    this.catchUp();
    if (this.isPastDay && !this.#playing!.game.state.run.begun) this.#openToday();
    this.#announce([]);
  }

  /** Stops all work, as the widget has left the page. */
  suspend(): void {
    this.#loading.suspend();
    this.#latest?.rest();
  }

  resume(): void {
    this.#loading.resume();
    this.#playing?.findPar();
  }

  get #playing(): ActiveGame | undefined {
    return this.#state.kind === 'playing' ? this.#state.active : undefined;
  }

  get #hintMode(): HintMode {
    const { hints } = this.settings;
    return hints === 'off' ? hints : (this.#chosenHints ?? hints);
  }

  get #latest(): ActiveGame | undefined {
    return this.#state.kind === 'playing' ? this.#state.active : this.#state.previous;
  }

  #isOfPage({ origin, host }: ActiveGame): boolean {
    return sameRecipe(origin.page, this.settings.page) && host === this.settings.host;
  }

  get #slotServices(): Services {
    return { ...this.#services, store: this.store };
  }

  #slotToResume(): SaveSlot {
    const { page, storage, host } = this.settings;
    const place = host?.place ?? this.#services.place();
    return storage === 'game'
      ? SaveSlot.toResume(this.#slotServices, place, page)
      : new SaveSlot(this.#slotServices, place, page);
  }

  #openPage(): void {
    const { page, storage } = this.settings;
    this.#load(pagePuzzle(page, this.#slotToResume(), storage === 'game'));
  }

  #offerOtherGame(active: ActiveGame): void {
    const decline = (): void => {
      active.origin.slot.read();
      active.keepAnyway();
    };
    const proceed = (): void => this.#openPage();
    this.#offer = { active, question: { about: 'resumeSave', proceed, decline } };
    this.#announce([]);
  }

  /** Today's game is stored at once, so that a reload does not go back to yesterday's. */
  #openToday(): void {
    const { page, storage } = this.settings;
    const slot = new SaveSlot(this.#slotServices, this.#services.place(), page);
    this.#load({ ...pagePuzzle(page, slot, storage === 'game'), isChosen: true });
  }

  #load(next: NextPuzzle): void {
    const previous = this.#latest;
    this.#state = { kind: 'loading', page: next.origin.page, previous };
    previous?.rest();
    this.#announce([]);
    this.#loading.start(async (signal) => {
      const { controls, host } = this.settings;
      const saved =
        next.saved && controls === 'none' ? withWayOut(next.saved, next.origin.slot) : next.saved;
      const resumed = saved && (await loadSaved(this.#services, saved, signal));
      let loaded = resumed ?? (await loadFresh(this.#services, next.recipe, signal));
      if (host) loaded = await asHosted(this.#services, loaded, host, signal);
      if (signal.aborted) return;

      // An old day or level must not switch judging on for those that follow it.
      if (!previous?.host) this.#chosenHints ??= resumed && saved.hintMode;
      const active = new ActiveGame(this.#owner, loaded, {
        origin: resumed ? originOfSave(next, saved, controls) : next.origin,
        host,
        hintMode: this.#hintMode,
        resumed: resumed && saved,
      });
      if (next.isChosen && previous?.origin.slot === active.origin.slot && !active.isSaving)
        previous.clear();
      this.#play(active);
      if (next.isChosen) active.keep();
      else active.keepVisit();
      if (this.#needsSolvableCheck(loaded.recipe)) void active.game.checkSolvable();
      // A resumed game is news only to a page that has been told of another.
      this.#announce(resumed && !previous ? [] : ['change']);
      this.catchUp();
    });
  }

  #play(active: ActiveGame): void {
    this.#state = { kind: 'playing', active };
    if (!this.#loading.isSuspended) active.findPar();
    this.#replay.openIfNew(active, this.settings.page, this.settings.replay);
  }

  #needsSolvableCheck(recipe: Recipe): boolean {
    return recipe.type === 'puzzle' && !classicOfCode(recipe.puzzle) && this.#hintMode !== 'off';
  }

  /** If the page's own settings are sound, the game that the player had goes on. */
  #onLoadFailed(problem: Problem): void {
    const active = this.#latest;
    const retry = problem.code === 'notLoaded' ? () => this.#openPage() : undefined;
    if (!active || !this.#isOfPage(active)) return this.fail(problem, retry);
    this.#play(active);
    active.game.tell({ kind: 'problem', problem });
    this.#listener.failed(problem);
  }

  #ask(confirmation: Confirmation): void {
    this.#confirmation = confirmation;
    this.#announce([]);
  }

  #announce(events: readonly GameEvent[]): void {
    if (events.length) this.#confirmation = undefined;
    this.#saveWarning.beforeRedraw(events.length > 0);
    this.#listener.changed(events);
  }
}
