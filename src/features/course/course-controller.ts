import type { ReactiveController, TemplateResult } from 'lit';
import { CHAPTERS } from './chapters.js';
import type { Level } from './level.js';
import { ownCourse } from './own-course.js';
import { GLANCE_EFFORT } from '../../game/model/adviser.js';
import { type ListedPuzzle, badEntry, readPuzzleList } from '../../core/reading/puzzle-list.js';
import { readWord } from '../../core/setting-values.js';
import type { Say } from '../../platform/language/translator.js';
import { watchReturn } from '../../platform/browser/page.js';
import { runJob } from '../../platform/worker/runner.js';
import { watchStorage } from '../../platform/storage/browser-store.js';
import { LEVEL_KEY_PREFIX } from './levels.js';
import type { Store } from '../../platform/storage/store.js';
import { Problem, asProblem, excerpt } from '../../core/problem.js';
import { CourseSession } from './course-session.js';
import { LatestTask } from '../../core/latest-task.js';
import { courseView } from './view/course-view.js';
import { levelOnGame } from './view/on-game.js';
import type { CourseScreen } from './view/screen.js';
import { problemView } from '../../platform/ui/problem.js';
import { leadTo } from '../../platform/element/lead-to.js';
import { PresenceController } from '../../platform/element/presence-controller.js';
import type { WidgetController } from '../../platform/element/widget-element.js';
import { HeldGame } from '../../game/host/host-controller.js';
import type { PegSolitaireCourse } from './peg-solitaire-course.js';
import { TrickPlayer } from './trick-player.js';

/** Joins a `<peg-solitaire-course>` to its session and its game. */
export class CourseController implements ReactiveController, WidgetController {
  readonly mood = 'course';
  session: CourseSession | undefined;
  readonly #host: PegSolitaireCourse;
  readonly #game: HeldGame;
  readonly #trick: TrickPlayer;
  readonly #listCheck = new LatestTask((problem) => this.fail(problem));
  /** What the session was made from, and the level that the page last asked for. */
  #madeFrom: { list: string; store: Store } | undefined;
  #askedFor = '';
  #problem: Problem | undefined;
  #showsMap = false;
  #isCelebrating = false;

  constructor(host: PegSolitaireCourse) {
    this.#host = host;
    this.#game = new HeldGame(host);
    this.#trick = new TrickPlayer(host);
    const redraw = (): void => host.requestUpdate();
    new PresenceController(host, {
      arrived(signal) {
        watchStorage(redraw, signal, LEVEL_KEY_PREFIX);
        watchReturn(redraw, signal);
      },
    });
    host.addController(this);
  }

  get loaded(): Promise<void> {
    return this.#listCheck.settled;
  }

  get hasProblem(): boolean {
    return !!this.#problem;
  }

  configure(): void {
    const list = readPuzzleList(this.#host.puzzles);
    const askedFor = readWord('level', this.#host.level);
    this.#game.configure();
    this.#problem = undefined;
    this.#useList(list);
    if (askedFor && askedFor !== this.#askedFor) this.#goTo(this.#find(askedFor));
    this.#askedFor = askedFor;
    this.#listCheck.start((signal) => refuseUnsolvable(list, signal));
  }

  fail(problem: Problem): void {
    this.#listCheck.cancel();
    this.#problem = problem;
    this.#host.report(problem, () => this.#problem === problem);
    this.#host.requestUpdate();
  }

  open(id: unknown): void {
    try {
      if (this.session) this.#goTo(this.#find(readWord('level', id)));
    } catch (error) {
      this.#host.report(asProblem(error));
    }
  }

  hostUpdate(): void {
    if (!this.session || this.#problem) return;
    const { opened } = this.session;
    const { puzzle, isSummit } = opened.level;
    const holder = {
      ...levelOnGame(() => this.#screen, opened),
      holding: opened.holding,
      afterEvents: () => this.#afterEvents(),
    };
    this.#game.show(holder, { puzzle });
    this.#host.player.shareUrl = isSummit ? this.#host.shareUrl : 'none';
  }

  view(say: Say): TemplateResult {
    return this.#problem ? problemView(this.#problem, say) : courseView(this.#screen);
  }

  get #screen(): CourseScreen {
    const { player, translator } = this.#host;
    return {
      say: translator.say,
      session: this.session!,
      heading:
        this.#game.heading || translator.say(this.session!.isOwn ? 'heading' : 'courseHeading'),
      player,
      showsMap: this.#showsMap,
      isCelebrating: this.#isCelebrating,
      trick: this.#trick.shown,
      choose: (level) => this.#choose(level),
      showMap: (isShown) => this.#showMap(isShown),
      toggleTrick: () => this.#trick.toggle(this.session!.opened.plan),
      takeBack: (count) => this.#takeBack(count),
    };
  }

  #useList(list: ListedPuzzle[]): void {
    const host = this.#host;
    const { store } = this.#game;
    const text = JSON.stringify(list);
    const isSameList = text === this.#madeFrom?.list;
    if (isSameList && store === this.#madeFrom?.store) return;

    const before = this.session;
    const isOwn = list.length > 0;
    const chapters = isOwn ? ownCourse(list) : CHAPTERS;
    this.#madeFrom = { list: text, store };
    this.session = new CourseSession({ chapters, isOwn }, store, () => new Date(), {
      changed: () => host.requestUpdate(),
      won: (detail) => {
        this.#isCelebrating = !!this.session!.opened.level.isSummit && !detail.aided;
        host.events.add('peg-level', detail);
      },
    });
    const { levels, name, opened } = this.session;
    const wasOpen = levels.find(({ id }) => id === before?.opened.level.id);
    // Storage that is allowed late brings earlier progress, unless a game has begun meanwhile.
    const stays = isSameList ? host.player.game.jumps.length > 0 : name === before?.name;
    if (!stays) this.#askedFor = '';
    this.#goTo((stays && wasOpen) || opened.level);
  }

  #find(id: string): Level {
    const { levels } = this.session!;
    const level = levels.find((one, index) => one.id === id || `${index + 1}` === id);
    if (level) return level;
    throw new Problem('unknownLevel', { value: excerpt(id), max: levels.length }, 'level');
  }

  #goTo(level: Level): void {
    this.#showsMap = false;
    this.#isCelebrating = false;
    this.#trick.stop();
    this.session!.open(level);
  }

  async #choose(level: Level): Promise<void> {
    this.#goTo(level);
    await leadTo(this.#host, 'header');
  }

  async #showMap(isShown: boolean): Promise<void> {
    this.#showsMap = isShown;
    this.#isCelebrating = false;
    this.#trick.stop();
    await leadTo(this.#host, isShown ? '.level[aria-current]' : '[data-action=map]');
  }

  #takeBack(count: number): void {
    for (let left = count; left > 0; left--) this.#host.player.undo();
  }

  #afterEvents(): void {
    this.#host.events.flush();
    this.#trick.followGame();
  }
}

/** A quick look, which finds nearly every slip. The game itself looks longer at an open level. */
async function refuseUnsolvable(list: readonly ListedPuzzle[], signal: AbortSignal): Promise<void> {
  for (const [index, { puzzle }] of list.entries()) {
    const { verdict } = await runJob('solve', [puzzle, GLANCE_EFFORT], { signal, light: true });
    if (verdict === 'lost') throw badEntry(index, new Problem('unsolvable'));
  }
}
