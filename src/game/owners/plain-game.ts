import { addDays } from '../../core/dates.js';
import type { Problem } from '../../core/problem.js';
import { findHole } from '../../core/rules/board.js';
import { classicOfCode } from '../../core/rules/classics.js';
import { formatCode } from '../../core/rules/code.js';
import { findBoardName, namedBoard } from '../../core/rules/named-boards.js';
import { bit, complement } from '../../core/rules/position.js';
import { readChoice, readWord, textOf } from '../../core/setting-values.js';
import { plainRecipe, readDaily } from '../../engine/board-settings.js';
import { type Recipe, isDaily, sameRecipe, withSeed } from '../../engine/recipe.js';
import { readAddress, readLinkAddress } from '../../platform/browser/addresses.js';
import { placeOf, watchClock } from '../../platform/browser/page.js';
import { PresenceController } from '../../platform/element/presence-controller.js';
import { browserStore } from '../../platform/storage/browser-store.js';
import { KEY_PREFIX } from '../../platform/storage/versioned-store.js';
import type { Action, Actions } from '../../platform/ui/buttons.js';
import { parts } from '../parts.js';
import type { PegSolitaire } from '../peg-solitaire.js';
import { CONTROL_MODES, type Card, type Offers } from '../player/deal.js';
import { type Game, HINT_MODES } from '../player/game.js';
import { Run } from '../player/run.js';
import { MAX_STARS, starsOf } from '../player/stars.js';
import { ProgressController } from '../progress/progress-controller.js';
import { recordShelf } from '../progress/records.js';
import { SaveSlot } from '../progress/save-slot.js';
import type { SavedGame } from '../progress/saved-games.js';
import { DayInPlay } from './day-in-play.js';
import type { Dealer, Plan } from './dealer.js';
import { oneMoreAt } from './one-more.js';

const STORAGE_MODES = ['records', 'game', 'none'] as const;

/** Where a game came from. */
interface Origin {
  /** The page's settings, and the slot that they are saved in. */
  readonly page: Recipe;
  readonly home: SaveSlot;
  readonly day: DayInPlay | undefined;
  /** Where New game comes from: those settings, or the person's own set-up. */
  readonly source: Recipe;
  /** What the set-up starts out as. */
  readonly offered: Recipe;
}

/** The owner of a `<peg-solitaire>` that stands alone. It plays what the attributes ask for. */
export class PlainGame {
  readonly progress: ProgressController;
  readonly #element: PegSolitaire;
  readonly #dealer: Dealer<Plan & Origin>;
  /** The settings that are being played or made. Absent while they are bad or unread. */
  #page: Recipe | undefined;
  /** Set while the page asks for today's puzzle. */
  #day: DayInPlay | undefined;
  #storage: (typeof STORAGE_MODES)[number] = 'records';
  #links = { shareUrl: '', courseUrl: '', practiceUrl: '' };
  #replay = { text: '', isOpened: false };

  constructor(element: PegSolitaire) {
    this.#element = element;
    this.#dealer = element.dealer as Dealer<Plan & Origin>;
    this.progress = new ProgressController(element, () => this.#dealer.catchUp());
    new PresenceController(element, {
      arrived: (signal) => watchClock(() => this.#followClock(), signal),
    });
  }

  /** `shown` is a start to play in place of the one that the settings ask for. */
  configure(shown?: Recipe): void {
    const element = this.#element;
    const dealer = this.#dealer;
    const options = { allowRising: false };
    const page =
      shown ?? plainRecipe(element, options) ?? parts.readers.need().readSettings(element, options);
    const replay = textOf('replay', element.replay).trim();
    if (replay) parts.typedAnswers.need();
    const isFixed = page.type === 'puzzle' || readDaily(element.daily) !== '';
    const hints = readChoice('hints', element.hints, HINT_MODES) ?? 'ask';
    const controls = readChoice('controls', element.controls, CONTROL_MODES);
    const storage = readChoice('storage', element.storage, STORAGE_MODES) ?? 'records';
    this.#links = {
      shareUrl: readAddress('share-url', element.shareUrl),
      courseUrl: readLinkAddress('course-url', element.courseUrl),
      practiceUrl: readLinkAddress('practice-url', element.practiceUrl),
    };

    const beginsSaving = storage === 'game' && this.#storage !== 'game';
    const [isAsBefore, isInPlay] = [this.#page, dealer.dealt?.plan.page].map((one) =>
      sameRecipe(one, page),
    );
    if (replay !== this.#replay.text || (!isInPlay && !isAsBefore))
      this.#replay = { text: replay, isOpened: false };
    this.#page = page;
    this.#storage = storage;
    this.progress.followStorage();
    dealer.player.controls = controls ?? (isFixed ? 'play' : 'full');
    dealer.player.ask(undefined);
    dealer.offerHints(hints);
    if (!isAsBefore && !isInPlay) return this.#openPage();
    if (!isAsBefore) {
      this.#day = dealer.dealt!.plan.day;
      dealer.goOn();
    }
    if (beginsSaving) dealer.beginSaving(this.#slotOn(this.#dayLeft(page)?.at));
    else dealer.catchUp();
    this.#openReplay();
  }

  wait(): void {
    this.#page = undefined;
    this.#dealer.wait();
  }

  fail(problem: Problem, wayOut?: Action): void {
    this.#page = undefined;
    this.#dealer.fail(problem, wayOut ?? this.#whyImpossible(problem));
  }

  /** Another puzzle of the same kind. A daily one is today's. */
  newGame(): void {
    const { source } = this.#dealer.dealt!.plan;
    if (this.#isPastDay) this.#openPage(true);
    else this.#choose(isDaily(source) ? source : withoutSeed(source));
  }

  get #isPastDay(): boolean {
    const day = this.#day;
    return !!day && day.date !== day.today && isDaily(this.#dealer.dealt!.plan.source);
  }

  #slotOn(date = this.#day?.today): SaveSlot {
    const page = this.#page!;
    const ofDay = this.#day && page.type === 'random' ? { ...page, daily: date! } : page;
    return new SaveSlot(this.progress.store, placeOf(this.#element), ofDay);
  }

  /** The day whose game is under way: today, or else yesterday if today has none. */
  #dayLeft(page: Recipe): { at: string; savedAt: number } | undefined {
    if (!this.#day || !isDaily(page) || this.#storage !== 'game') return;
    const at = addDays(this.#day.today, this.#slotOn().saved ? 0 : -1);
    const { saved } = this.#slotOn(at);
    return saved?.run.begun ? { at, savedAt: saved.savedAt ?? 0 } : undefined;
  }

  /** The page's own puzzle, or the game that was left there. */
  #openPage(isForToday = false): void {
    const page = this.#page!;
    this.#day = page.type === 'random' && page.daily === 'today' ? new DayInPlay(page) : undefined;
    this.#dealer.deal(() => {
      this.#day?.resume(isForToday ? undefined : this.#dayLeft(page));
      const home = this.#slotOn(this.#day?.date);
      const left = this.#storage === 'game' ? home.resume() : undefined;
      const saved = left && this.#dealer.player.controls === 'none' ? withWayOut(left, home) : left;
      // Where a resumed game was the person's own set-up, New game goes on with that.
      const isOwn = saved && this.#dealer.player.controls === 'full' && !home.named;
      const own = isOwn ? withoutSeed(saved.recipe) : page;
      const source = sameRecipe(own, page) ? page : own;
      const recipe = saved?.recipe ?? home.named ?? withSeed(page);
      // A reload would give another random puzzle, or go back to yesterday's.
      const savesAtOnce = !saved && (isForToday || (page.type === 'random' && !home.named));
      const origin = { page, home, day: this.#day, source, offered: source };
      return this.#planOf(origin, recipe, saved, savesAtOnce);
    });
  }

  #choose(source: Recipe): void {
    const { plan, round } = this.#dealer.dealt!;
    const { page, home, day } = plan;
    // The set-up offers a tapped-in position, so that it can be edited again.
    const isTappedIn = source.type === 'puzzle' && !classicOfCode(source.puzzle);
    const origin = { page, home, day, source, offered: isTappedIn ? source : plan.offered };
    const recipe = isDaily(source) ? home.named! : withSeed(source);
    const next = this.#planOf(origin, recipe, undefined, true);
    this.#dealer.dealChosen(next, () => {
      // The run that was cleared must not come back with the page's own puzzle.
      if (!next.slot && round.game.run.begun) round.save(new Run(round.game.run.start));
    });
  }

  #planOf(
    origin: Origin,
    recipe: Recipe,
    saved: SavedGame | undefined,
    savesAtOnce: boolean,
  ): Plan & Origin {
    const isSaving = (): boolean => this.#storage === 'game' && origin.home.takes(recipe);
    return {
      ...origin,
      recipe,
      saved,
      get slot() {
        return isSaving() ? origin.home : undefined;
      },
      shelf: (start) => recordShelf(this.progress.store, recipe, start),
      played: () => this.#day?.play(),
      dealt: (round) => {
        round.game.chosenHints ??= saved?.hintMode;
        if (savesAtOnce) round.save();
        this.#openReplay();
        this.#openDraft();
      },
      around: ({ game }) => ({ actions: this.#actions(game) }),
      card: ({ game }) => this.#card(origin, game),
      offers: () => this.#offers(origin),
    };
  }

  #actions(game: Game): Actions {
    const { underWay, status, over } = game.run;
    const act = (): unknown => game.finish();
    return [
      underWay && status === 'stuck' && { label: 'finish', look: 'link', act, guarded: true },
      !over && this.#todaysPuzzle,
    ];
  }

  get #todaysPuzzle(): Action | false {
    const act = (): void => this.#dealer.player.afterAsking(() => this.newGame());
    return this.#isPastDay && { label: 'todaysPuzzle', act, guarded: true };
  }

  #card({ source }: Origin, game: Game): Card {
    return {
      sharing: { url: this.#links.shareUrl },
      steps: ({ again, share }) => {
        if (this.#isPastDay) return [this.#todaysPuzzle, share, again];
        const oneMore = game.run.status === 'won' && oneMoreAt(this.#links.practiceUrl);
        if (source.type !== 'random') return [again, share];
        if (isDaily(source)) return oneMore ? [share, oneMore, again] : [again, share];
        const another: Action = oneMore || { label: 'anotherPuzzle', act: () => this.newGame() };
        return starsOf(game) === MAX_STARS ? [another, share, again] : [again, another];
      },
    };
  }

  #offers({ page, source, offered }: Origin): Offers {
    const isOnlyPuzzle =
      this.#dealer.player.controls === 'play' && (page.type === 'puzzle' || isDaily(page));
    const keepsDrafts = this.#storage === 'game';
    return {
      ...this.#links,
      progress: this.progress,
      hasRecords: this.#storage !== 'none',
      newGame: isOnlyPuzzle ? undefined : () => this.newGame(),
      setup: { source, offered, keepsDrafts, choose: (recipe) => this.#choose(recipe) },
    };
  }

  /** A page's replay is opened once, and belongs to the page's own puzzle. */
  #openReplay(): void {
    const { player } = this.#dealer;
    const { text, isOpened } = this.#replay;
    if (isOpened || !player.playing) return;
    this.#replay.isOpened = true;
    parts.typedAnswers.now?.dropTyped(player, 'replay');
    if (text) parts.typedAnswers.now!.showTyped(player, text, 'replay');
  }

  /** The editor is fetched only if some pegs have been left in it. */
  #openDraft(): void {
    const { player } = this.#dealer;
    if (player.controls !== 'full' || this.#storage !== 'game') return;
    const prefix = `${KEY_PREFIX}draft:${placeOf(this.#element)} `;
    if (browserStore.keys().some((key) => key.startsWith(prefix)))
      void player.use(parts.editor, ({ open }) => open(player));
  }

  #followClock(): void {
    if (!this.#dealer.player.playing || !this.#isPastDay) return;
    if (this.#day!.isOver) this.#openPage(true);
    else this.#element.requestUpdate();
  }

  /** The full board of a `vacancy` that has no solution can be opened, to show why. */
  #whyImpossible({ code, values }: Problem): Action | undefined {
    if (code !== 'impossibleVacancy') return undefined;
    const board = namedBoard(findBoardName(readWord('board', this.#element.board)) ?? 'english');
    const pegs = bit(findHole(board, `${values.vacancy}`)!);
    const puzzle = formatCode(complement({ board, pegs, goal: null }));
    return { label: 'whyLost', act: () => this.configure({ type: 'puzzle', puzzle }) };
  }
}

/**
 * With no controls, a game that has ended could never be left. It opens at its start, and Redo
 * still has its jumps. A win stands if the page names its puzzle, as a daily's page does.
 */
function withWayOut(saved: SavedGame, slot: SaveSlot): SavedGame {
  const { run } = saved;
  if (run.status === 'playing' || (run.status === 'won' && slot.named)) return saved;
  const fromStart =
    run.status === 'won'
      ? new Run(run.start)
      : run.with({ played: 0, finished: false, aim: undefined });
  return { ...saved, run: fromStart };
}

function withoutSeed(recipe: Recipe): Recipe {
  return recipe.type === 'random' ? { ...recipe, seed: '' } : recipe;
}
