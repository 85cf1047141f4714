import type { ListedPuzzle } from '../../core/reading/puzzle-list.js';
import { Run } from '../../game/player/run.js';
import { starsFor } from '../../game/player/stars.js';
import { Bookmark } from '../../game/progress/places.js';
import type { Choice } from '../../game/progress/round.js';
import { SaveSlot } from '../../game/progress/save-slot.js';
import { COURSE_PLACE } from '../../game/progress/saved-games.js';
import type { ElementStore } from '../../platform/storage/element-store.js';
import { BlockLesson } from './block-lesson.js';
import { CHAPTERS } from './chapters.js';
import { type Chapter, type Level, ownCourse } from './level.js';
import { Levels } from './levels.js';

export interface OpenLevel {
  readonly level: Level;
  readonly lesson: BlockLesson | undefined;
  /** A level that has ended opens on its card only for a person who left it there. */
  readonly isAsLeft: boolean;
}

/** One course: which level is open, and how each has gone. */
export class CourseSession {
  readonly chapters: readonly Chapter[];
  readonly isOwn: boolean;
  readonly levels: readonly Level[];
  opened: OpenLevel;
  readonly #store: ElementStore;
  readonly #bookmark: Bookmark;
  readonly #kept: Levels;
  #isNamedByPage = false;

  /** With an empty list, the built-in course. */
  constructor(list: readonly ListedPuzzle[], store: ElementStore) {
    this.isOwn = list.length > 0;
    this.chapters = this.isOwn ? ownCourse(list) : CHAPTERS;
    this.levels = this.chapters.flatMap(({ levels }) => levels);
    this.#store = store;
    this.#kept = new Levels(store, this.isOwn ? this.levels.map(({ id }) => id) : undefined);
    this.#bookmark = new Bookmark(store, `level:${this.#kept.course}`);
    this.opened = opening(this.#levelLeft(), true);
  }

  /** What its progress is filed under. */
  get name(): string {
    return this.#kept.course;
  }

  /** The level after the open one. After the last, the first that is still to be won. */
  get next(): Level | undefined {
    const { level } = this.opened;
    const next = this.levels[this.levels.indexOf(level) + 1] ?? this.#firstNotWon();
    return next === level ? undefined : next;
  }

  get wonCount(): number {
    return this.levels.filter((level) => this.starsOf(level)).length;
  }

  starsOf({ id }: Level): number {
    const { best } = this.#kept.get(id);
    return best ? starsFor(best) : 0;
  }

  /** Whether a game of the level is under way. */
  isBegun(level: Level): boolean {
    return !!this.#slotOf(level).saved?.run.underWay;
  }

  /** The player goes to a level. */
  open(level: Level): void {
    this.#bookmark.set(level.id);
    this.#goTo(level, false);
  }

  /** The page names a level. A mere visit stores nothing. */
  show(level: Level): void {
    this.#isNamedByPage = true;
    this.#goTo(level, false);
  }

  reread(): void {
    this.#kept.reread();
  }

  resume(): void {
    if (!this.#bookmark.isOwn && !this.#isNamedByPage) this.#goTo(this.#levelLeft(), true);
  }

  /** A level's puzzle, and where its games are kept. Only wins are. */
  choiceOf({ level, lesson, isAsLeft }: OpenLevel): Choice {
    const slot = this.#slotOf(level);
    return {
      recipe: slot.named!,
      slot,
      saved: slot.resume(),
      lesson,
      shelf: () => ({
        store: this.#store,
        get: () => this.#kept.get(level.id),
        add: (news) => news.best?.won === false || this.#kept.add(level.id, news),
      }),
      open: (run) => (run.over && !isAsLeft ? new Run(run.start) : run),
      played: () => {
        this.#kept.noteList();
        this.#bookmark.set(level.id);
      },
    };
  }

  #firstNotWon(): Level | undefined {
    return this.levels.find((level) => !this.starsOf(level));
  }

  /** Where the person left off. */
  #levelLeft(): Level {
    const [place] = this.#kept.courses
      .flatMap((course) => new Bookmark(this.#store, `level:${course}`).place ?? [])
      .sort((a, b) => b.order - a.order);
    const marked = this.levels.find(({ id }) => id === place?.at);
    return marked ?? this.#levelInPlay() ?? this.#firstNotWon() ?? this.levels[0];
  }

  #levelInPlay(): Level | undefined {
    const games = this.levels.map((level) => ({ level, ...this.#slotOf(level).saved }));
    const begun = games.filter(({ run }) => run?.begun);
    return begun.sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0))[0]?.level;
  }

  /** A level of several lists may have a game in each. The one that was played last goes on. */
  #slotOf({ id, puzzle }: Level): SaveSlot {
    const slots = this.#kept.courses.map(
      (course) =>
        new SaveSlot(this.#store, `${COURSE_PLACE}${course}:${id}`, { type: 'puzzle', puzzle }),
    );
    return slots.sort((a, b) => (b.saved?.savedAt ?? 0) - (a.saved?.savedAt ?? 0))[0];
  }

  #goTo(level: Level, isAsLeft: boolean): void {
    if (level !== this.opened.level) this.opened = opening(level, isAsLeft);
  }
}

function opening(level: Level, isAsLeft: boolean): OpenLevel {
  return { level, lesson: level.plan && new BlockLesson(level), isAsLeft };
}
