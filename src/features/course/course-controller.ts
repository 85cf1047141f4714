import { LatestTask } from '../../core/latest-task.js';
import { Problem, asProblem, badEntry, excerpt } from '../../core/problem.js';
import { type ListedPuzzle, readPuzzleList } from '../../core/reading/puzzle-list.js';
import { readWord } from '../../core/setting-values.js';
import type { PegSolitaire } from '../../game/peg-solitaire.js';
import type { GameHost } from '../../game/player/deal.js';
import { HostController, type HostView } from '../../game/owners/owner-controller.js';
import { GLANCE_EFFORT } from '../../game/coach/coach.js';
import { runJob } from '../../game/parts.js';
import { watchReturn } from '../../platform/browser/page.js';
import { leadTo } from '../../platform/element/lead-to.js';
import { PresenceController } from '../../platform/element/presence-controller.js';
import { CHAPTERS } from './chapters.js';
import { CourseSession, type OpenLevel } from './course-session.js';
import type { Level } from './level.js';
import { ownCourse } from './own-course.js';
import type { PegSolitaireCourse } from './peg-solitaire-course.js';
import { TrickPlayer } from './trick-player.js';
import { courseView } from './view/course-view.js';
import { levelOnGame } from './view/on-game.js';
import type { CourseScreen } from './view/screen.js';

/** Joins a `<peg-solitaire-course>` to its session and its game. */
export class CourseController extends HostController<OpenLevel> {
  readonly mood = 'course';
  session: CourseSession | undefined;

  readonly #element: PegSolitaireCourse;
  readonly #trick: TrickPlayer;
  readonly #listCheck = new LatestTask((problem) => {
    // A list can be played unchecked.
    if (problem.code !== 'notLoaded') this.fail(problem);
  });
  /** What the session was made from, and the level that the page last asked for. */
  #list = '';
  #askedFor = '';
  /** The last list in which no puzzle was found unsolvable. */
  #soundList = '';
  #showsMap = false;
  #isCelebrating = false;

  constructor(element: PegSolitaireCourse) {
    super(element);
    this.#element = element;
    this.#trick = new TrickPlayer(element);
    new PresenceController(element, {
      arrived: (signal) => watchReturn(() => this.reread(), signal),
    });
  }

  get loaded(): Promise<void> {
    return this.#listCheck.settled;
  }

  override configure(): void {
    const list = readPuzzleList(this.#element.puzzles);
    const askedFor = readWord('level', this.#element.level);
    super.configure();
    this.#useList(list);
    if (askedFor && askedFor !== this.#askedFor) {
      this.session!.show(this.#find(askedFor));
      this.#putAway();
    }
    this.#askedFor = askedFor;
    this.#listCheck.start((signal) => this.#checkList(list, signal));
  }

  override fail(problem: Problem): void {
    this.#listCheck.cancel();
    super.fail(problem);
  }

  open(id: unknown): void {
    try {
      if (this.session) this.#goTo(this.#find(readWord('level', id)));
    } catch (error) {
      this.#element.report(asProblem(error));
    }
  }

  protected settingsOf({ level }: OpenLevel): Partial<PegSolitaire> {
    return { puzzle: level.puzzle, shareUrl: this.#element.shareUrl };
  }

  protected hostOf(opened: OpenLevel): GameHost {
    return {
      ...opened,
      ...levelOnGame(() => this.#screen, opened),
      hidesShare: !opened.level.isSummit,
      eventDetail: { id: opened.level.id },
      afterEvents: () => this.#afterEvents(),
    };
  }

  protected ownView(): HostView {
    return courseView(this.#screen);
  }

  get #screen(): CourseScreen {
    const { translator } = this.#element;
    return {
      say: translator.say,
      session: this.session!,
      heading: this.heading || translator.say(this.session!.isOwn ? 'heading' : 'courseHeading'),
      showsMap: this.#showsMap,
      isCelebrating: this.#isCelebrating,
      trick: this.#trick.shown,
      choose: (level) => this.#choose(level),
      showMap: (isShown) => this.#showMap(isShown),
      toggleTrick: () => this.#trick.toggle(this.session!.opened.lesson),
      takeBack: (count) => this.#takeBack(count),
    };
  }

  #useList(list: ListedPuzzle[]): void {
    const element = this.#element;
    const text = JSON.stringify(list);
    if (text === this.#list) return;

    const before = this.session;
    const isOwn = list.length > 0;
    const chapters = isOwn ? ownCourse(list) : CHAPTERS;
    this.#list = text;
    this.session = new CourseSession({ chapters, isOwn }, this.store, () => new Date(), {
      changed: () => element.requestUpdate(),
      won: (detail) => {
        this.#isCelebrating = !!this.session!.opened.level.isSummit && !detail.aided;
        element.events.add('peg-level', detail);
      },
    });
    this.#putAway();
    // A list that has only grown, or has other texts, stays on its level.
    const wasOpen = this.session.levels.find(({ id }) => id === before?.opened.level.id);
    if (this.session.name !== before?.name) this.#askedFor = '';
    else if (wasOpen) this.session.show(wasOpen);
  }

  #find(id: string): Level {
    const { levels } = this.session!;
    const level = levels.find((one, index) => one.id === id || `${index + 1}` === id);
    if (level) return level;
    throw new Problem('unknownLevel', { value: excerpt(id), max: levels.length }, 'level');
  }

  /** Ends all that belonged to the last level. */
  #putAway(): void {
    this.#showsMap = false;
    this.#isCelebrating = false;
    this.#trick.stop();
  }

  #goTo(level: Level): void {
    this.#putAway();
    this.session!.open(level);
  }

  async #choose(level: Level): Promise<void> {
    this.#goTo(level);
    await leadTo(this.#element, 'header');
  }

  async #showMap(isShown: boolean): Promise<void> {
    this.#putAway();
    this.#showsMap = isShown;
    await leadTo(this.#element, isShown ? '.level[aria-current]' : '[data-action=map]');
  }

  #takeBack(count: number): void {
    for (let left = count; left > 0; left--) this.#element.player.undo();
  }

  #afterEvents(): void {
    this.#element.events.flush();
    this.#trick.followGame();
  }

  /** A quick look, which finds nearly every slip. The game itself looks longer at an open level. */
  async #checkList(list: readonly ListedPuzzle[], signal: AbortSignal): Promise<void> {
    const text = JSON.stringify(list);
    if (text === this.#soundList) return;
    for (const [index, { puzzle }] of list.entries()) {
      const { verdict } = await runJob('solve', [puzzle, GLANCE_EFFORT], { signal, light: true });
      if (verdict === 'lost') throw badEntry(index, new Problem('unsolvable'));
    }
    this.#soundList = text;
  }
}
