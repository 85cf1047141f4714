import { LatestTask } from '../../core/latest-task.js';
import { Problem, asProblem, badEntry, excerpt } from '../../core/problem.js';
import type { ListedPuzzle } from '../../core/reading/puzzle-list.js';
import { readWord } from '../../core/setting-values.js';
import { OwnerController, type OwnerView } from '../../game/owners/owner-controller.js';
import { readLinkAddress } from '../../platform/browser/addresses.js';
import { leadTo } from '../../platform/element/lead-to.js';
import { Late } from '../../platform/late.js';
import { GLANCE_EFFORT, runJob } from '../../platform/worker/runners.js';
import { CourseSession, type OpenLevel } from './course-session.js';
import type { Level } from './level.js';
import type { PegSolitaireCourse } from './peg-solitaire-course.js';
import { TrickPlayer } from './trick-player.js';
import { courseView } from './view/course-view.js';
import { aroundLevel, levelCard, levelTitle } from './view/on-game.js';
import type { CourseScreen } from './view/screen.js';

const listReader = new Late(() => import('../../core/reading/puzzle-list.js'));

/** The owner of a course's game. It deals the open level. */
export class CourseController extends OwnerController {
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
  #practiceUrl = '';
  #dealt: OpenLevel | undefined;
  #showsMap = false;
  #isCelebrating = false;

  constructor(element: PegSolitaireCourse) {
    super(element);
    this.#element = element;
    this.#trick = new TrickPlayer(element);
  }

  override get loaded(): Promise<unknown>[] {
    return [this.#listCheck.settled];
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

  protected readSettings(): () => void {
    const { puzzles } = this.#element;
    const list = puzzles ? listReader.need().readPuzzleList(puzzles) : [];
    const askedFor = readWord('level', this.#element.level);
    this.#practiceUrl = readLinkAddress('practice-url', this.#element.practiceUrl);
    return () => {
      this.#useList(list);
      if (askedFor && askedFor !== this.#askedFor) {
        this.session!.show(this.#find(askedFor));
        this.#putAway();
      }
      this.#askedFor = askedFor;
      this.#listCheck.start((signal) => this.#checkList(list, signal));
      this.#dealOpenLevel();
    };
  }

  protected reread(_keys: string[] | undefined, isNews: boolean): void {
    this.session!.reread();
    if (isNews) this.session!.resume();
    this.#dealOpenLevel();
  }

  protected ownView(): OwnerView {
    return courseView(this.#screen);
  }

  get #screen(): CourseScreen {
    const { translator } = this.#element;
    return {
      say: translator.say,
      session: this.session!,
      heading: this.heading || translator.say(this.session!.isOwn ? 'heading' : 'courseHeading'),
      practiceUrl: this.#practiceUrl,
      showsMap: this.#showsMap,
      isCelebrating: this.#isCelebrating,
      isWon: this.dealer.player.playing?.run.status === 'won',
      trick: this.#trick.shown,
      choose: (level) => this.#choose(level),
      showMap: (isShown) => this.#showMap(isShown),
      toggleTrick: () => this.#toggleTrick(),
      takeBack: (count) => this.#takeBack(count),
    };
  }

  #useList(list: ListedPuzzle[]): void {
    const text = JSON.stringify(list);
    if (text === this.#list) return;

    const before = this.session;
    this.#list = text;
    this.session = new CourseSession(list, this.progress.store);
    this.#putAway();
    // A list that has only grown, or has other texts, stays on its level.
    const wasOpen = this.session.levels.find(({ id }) => id === before?.opened.level.id);
    if (this.session.name !== before?.name) this.#askedFor = '';
    else if (wasOpen) this.session.show(wasOpen);
  }

  #dealOpenLevel(): void {
    const session = this.session!;
    const { opened } = session;
    const { level } = opened;
    this.#element.requestUpdate();
    if (opened === this.#dealt) return;
    this.#dealt = opened;
    this.dealer.deal(() => ({
      ...session.choiceOf(opened),
      isProven: !session.isOwn,
      isRehearsal: !!level.shows,
      detail: { id: level.id },
      title: () => levelTitle(this.#screen, level),
      around: ({ game }) => aroundLevel(this.#screen, opened, game),
      card: ({ game }) => levelCard(this.#screen, opened, game, this.shareUrl),
      offers: () => this.offers,
      changed: () => {
        this.#trick.followGame();
        this.#element.requestUpdate();
      },
      judged: ({ game }) => {
        if (!game.won) return;
        this.#isCelebrating = !!level.isSummit && !game.aided;
        this.#element.events.send('peg-level', { ...game, id: level.id });
      },
    }));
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
    this.#dealOpenLevel();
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

  /** It shows jumps, so it is help, unless the level draws its plan anyway. */
  #toggleTrick(): void {
    const { level, lesson } = this.session!.opened;
    if (!this.#trick.shown && !level.shows) this.dealer.player.playing?.countHelp();
    this.#trick.toggle(lesson);
  }

  #takeBack(count: number): void {
    for (let left = count; left > 0; left--) this.#element.player.undo();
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
