import { LatestTask } from '../../core/latest-task.js';
import { Problem, asProblem } from '../../core/problem.js';
import type { Jump } from '../../core/rules/board.js';
import { classicOfCode } from '../../core/rules/classics.js';
import type { Position } from '../../core/rules/position.js';
import { sameRecipe } from '../../engine/recipe.js';
import type { MessageKey } from '../../locales/en.js';
import { PresenceController } from '../../platform/element/presence-controller.js';
import type { Action } from '../../platform/ui/buttons.js';
import { startOf } from '../../platform/worker/runners.js';
import { parts } from '../parts.js';
import type { Around, Card, Deal } from '../player/deal.js';
import type { Game, GameEvent, HintMode } from '../player/game.js';
import type { Player } from '../player/player.js';
import type { Question } from '../player/question.js';
import { betterResult } from '../progress/result.js';
import { type Choice, type Outcome, Round } from '../progress/round.js';
import { isNewcomer, takeTip } from './tips.js';

/** A chosen puzzle, with all that its owner shows around it. */
export interface Plan extends Choice, Pick<Deal, 'detail' | 'isRehearsal' | 'title' | 'offers'> {
  /** Whether it is known that the puzzle can be won, although it was not made from a seed. */
  readonly isProven?: boolean;
  /** The person is asked before its first help, so judging is not carried over from the last game. */
  readonly asksBeforeHelp?: boolean;
  around?(round: Round): Around;
  card(round: Round): Card;
  /** The game is on the board, and the page is about to hear of it. */
  dealt?(round: Round): void;
  /** The page has heard of a change. */
  changed?(): void;
  judged?(outcome: Outcome): void;
}

/** Chooses a puzzle afresh from what is saved. */
type Chooser<OwnPlan> = (signal: AbortSignal) => OwnPlan | Promise<OwnPlan>;

/** Makes the puzzles that an owner chooses, hands them to its player, and keeps what is played. */
export class Dealer<OwnPlan extends Plan = Plan> {
  readonly player: Player;
  /** The game in play, or the last one while the next is made. */
  dealt: { plan: OwnPlan; round: Round } | undefined;
  /** What chose that game, or the one that it followed. */
  #replan: Chooser<OwnPlan> | undefined;
  /** What Try again calls. */
  #lastAsked: Chooser<OwnPlan> | undefined;
  #hints: HintMode = 'ask';
  #parSearch: AbortController | undefined;
  /** That nothing can be saved is said only in the first game where it is so. */
  #warnedRound: Round | undefined;
  /** It stays for as long as the position that it is about. */
  #tip: { game: Game; turn: number; note: MessageKey | undefined } | undefined;
  readonly #loading = new LatestTask((problem) => this.#onLoadFailed(problem));

  constructor(player: Player) {
    this.player = player;
    new PresenceController(player.element, {
      arrived: (signal) => {
        addEventListener('online', () => this.catchUp(), { signal });
        this.#loading.resume();
        this.catchUp();
      },
      left: () => {
        this.#loading.suspend();
        this.#stopParSearch();
      },
    });
  }

  get loaded(): Promise<void> {
    return this.#loading.settled;
  }

  offerHints(mode: HintMode): void {
    this.#hints = mode;
    this.dealt?.round.game.offerHints(mode);
  }

  /** `choose` may be called again, when another game has been saved in this one's place. */
  deal(choose: Chooser<OwnPlan>): void {
    this.#lastAsked = choose;
    this.wait();
    this.#loading.start(async (signal) => {
      const plan = await choose(signal);
      const start = plan.saved?.run.start ?? (await startOf(plan.recipe, signal));
      if (signal.aborted) return;
      // A save has turned up meanwhile, as when consent comes while the puzzle is made.
      if (plan.slot?.hasNews) this.deal(choose);
      else this.#begin(plan, start, choose);
    });
  }

  /** For a puzzle that the person has set up. If it cannot be made, their last game goes on. */
  dealChosen(plan: OwnPlan, made: () => void): void {
    this.wait();
    this.#loading.start(async (signal) => {
      const start = await startOf(plan.recipe, signal).catch((error) => asProblem(error));
      if (signal.aborted) return;
      if (start instanceof Problem) {
        this.goOn();
        return this.player.report(start);
      }
      made();
      this.#begin(plan, start, this.#replan!);
    });
  }

  /** Cancels the puzzle being made. The last game ignores input until `goOn`. */
  wait(): void {
    this.#loading.cancel();
    this.#stopParSearch();
    this.player.wait();
  }

  goOn(): void {
    this.#loading.cancel();
    this.player.play(this.player.deal!);
    this.catchUp();
  }

  fail(problem: Problem, wayOut?: Action): void {
    const { player } = this;
    this.#loading.cancel();
    player.fail(problem, wayOut);
    // A bad setting that is mended at once, as by two changes that cancel out, is not reported.
    player.element.report(problem, () => player.trouble?.problem === problem);
  }

  /** Takes up what has been stored elsewhere: by another widget or tab, or by a merge. */
  catchUp(): void {
    if (!this.player.playing) return;
    const { plan, round } = this.dealt!;
    if (!plan.slot?.hasNews) this.#announce(plan, round, round.refresh());
    else if (sameRecipe(plan.slot.saved!.recipe, plan.recipe)) round.takeUp(plan.slot.resume()!);
    else this.deal(this.#replan!);
  }

  /**
   * Games are saved for good from now on, as after a consent banner. An untouched one gives way to
   * a saved one. A begun one stays, and the person is offered a saved one that got further.
   */
  beginSaving(slot = this.dealt?.plan.slot): void {
    if (!this.player.playing) return;
    const { round } = this.dealt!;
    if (!round.game.run.facts.line.length && slot?.hasOtherGame) return this.deal(this.#replan!);
    if (round.game.run.facts.line.length || !slot?.named) round.save();
    this.catchUp();
  }

  #begin(plan: OwnPlan, start: Position, choose: Chooser<OwnPlan>): void {
    const last = this.dealt?.round;
    const { recipe, saved } = plan;
    // An old day or level must not switch judging on for those that follow it.
    const isSameChoice = !last || choose === this.#replan;
    const chosenLast = last?.game.chosenHints;
    const carried = plan.asksBeforeHelp && chosenLast === 'live' ? undefined : chosenLast;
    const hints = {
      offered: this.#hints,
      chosenHints: carried ?? (isSameChoice ? saved?.hintMode : undefined),
    };
    const round: Round = new Round(plan, start, hints, (events) =>
      this.#follow(plan, round, events),
    );
    round.game.learnShortest(parts.par.now?.shortestAtOnce(start, false));
    const deal: Deal = {
      ...plan,
      game: round.game,
      mayBeLost: recipe.type === 'puzzle' && !plan.isProven && !classicOfCode(recipe.puzzle),
      around: () => ({ ...this.#around(plan, round), ...plan.around?.(round) }),
      card: () => ({
        best: betterResult(round.results.best, round.win),
        isNewBest: round.isNewBest,
        earned: round.earned,
        ...plan.card(round),
      }),
    };
    this.dealt = { plan, round };
    this.#replan = choose;
    this.#parSearch = undefined;
    this.player.play(deal);
    plan.dealt?.(round);
    // A resumed game fires an event only if the page has heard of an earlier game.
    if (!saved || last) this.player.follow(['change']);
    this.catchUp();
  }

  #around({ slot }: Plan, round: Round): Around {
    const { game, failedAt, hasRival } = round;
    if (failedAt !== undefined) this.#warnedRound ??= round;
    const keepOwn = (): void => {
      slot?.resume();
      round.save();
    };
    const question: Question = {
      text: 'confirmResume',
      yes: 'openSave',
      no: 'confirmNo',
      proceed: () => this.deal(this.#replan!),
      decline: keepOwn,
    };
    return {
      warning: round === this.#warnedRound && game.turn === failedAt ? 'notSaved' : undefined,
      question: hasRival && slot?.hasOtherGame && this.player.hasButtons ? question : undefined,
      note: this.#tip?.game === game && this.#tip.turn === game.turn ? this.#tip.note : undefined,
      isNewcomer: !game.run.begun && isNewcomer(round.results.store),
    };
  }

  #follow(plan: Plan, round: Round, events: readonly GameEvent[]): void {
    const { game } = round;
    if (game.par === undefined && events.includes('win'))
      game.learnShortest(parts.par.now?.shortestAtOnce(game.run.start, true));
    const isTold =
      !game.lesson && game.run.status === 'playing' && this.player.controls !== 'board';
    if (isTold && events.includes('jump'))
      this.#tip = { game, turn: game.turn, note: takeTip(game, round.results.store.quiet) };
    this.#announce(plan, round, round.follow(events), events);
  }

  #announce(plan: Plan, round: Round, outcomes: Outcome[], events?: readonly GameEvent[]): void {
    if (round.game === this.player.playing) {
      this.#findPar(plan, round);
      this.player.follow(events);
      plan.changed?.();
    }
    for (const outcome of outcomes) plan.judged?.(outcome);
  }

  /** A part that did not come is asked for again at the next change, or when the network is back. */
  #findPar(plan: Plan, round: Round): void {
    const { game } = round;
    if (game.shortest !== undefined || this.#parSearch || this.#loading.isSuspended) return;
    const search = new AbortController();
    const settle = (shortest: readonly Jump[] | null): void => {
      game.learnShortest(shortest);
      this.#announce(plan, round, round.refresh());
    };
    const onFailed = (error: unknown): void => {
      if (search.signal.aborted) return;
      if (asProblem(error).code !== 'notLoaded') {
        this.player.element.report(asProblem(error));
        return settle(null);
      }
      this.#stopParSearch();
      // The page hears of a win without its par, rather than not at all.
      for (const outcome of round.takeOutcomes()) plan.judged?.(outcome);
    };
    this.#parSearch = search;
    parts.par
      .use(({ findShortest }) => findShortest(game.run.start, search.signal))
      .then(settle, onFailed);
  }

  /** A result that waits for its stars keeps the search going. */
  #stopParSearch(): void {
    if (!this.dealt?.round.awaitsPar) this.#parSearch?.abort();
    this.#parSearch = undefined;
  }

  #onLoadFailed(problem: Problem): void {
    const retry: Action = { label: 'tryAgain', act: () => this.deal(this.#lastAsked!) };
    this.fail(problem, problem.code === 'notLoaded' ? retry : undefined);
  }
}
