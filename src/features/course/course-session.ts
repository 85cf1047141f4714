import type { HostedPuzzle } from '../../game/player/deal.js';
import type { HostSession } from '../../game/owners/owner-controller.js';
import type { GameView } from '../../game/model/play-state.js';
import { Run } from '../../game/player/run.js';
import { type GameState, snapshot } from '../../game/player/snapshot.js';
import { starsFor } from '../../game/player/stars.js';
import { afterWin, moreHelp } from '../../game/progress/help.js';
import { Bookmark } from '../../game/progress/places.js';
import { Progress } from '../../game/progress/progress.js';
import {
  type OfferOutcome,
  type ResultStore,
  storeResult,
} from '../../game/progress/results.js';
import { isBetter, resultOf } from '../../game/progress/result.js';
import {
  COURSE_PLACE,
  type SavedGame,
  SavedGames,
  savedGameKey,
} from '../../game/progress/saved-games.js';
import type { ElementStore } from '../../platform/storage/element-store.js';
import { BlockLesson } from './block-lesson.js';
import type { Chapter, Level } from './level.js';
import { type LevelProgress, Levels } from './levels.js';

export interface Course {
  readonly chapters: readonly Chapter[];
  readonly isOwn: boolean;
}

export interface LevelDetail extends GameState {
  id: string;
}

export interface CourseListener {
  changed(): void;
  won(detail: LevelDetail): void;
}

export interface OpenLevel extends HostedPuzzle {
  readonly level: Level;
  readonly lesson: BlockLesson | undefined;
}

/** One course: which level is open, and how each has gone. */
export class CourseSession implements HostSession<OpenLevel> {
  readonly chapters: readonly Chapter[];
  readonly isOwn: boolean;
  readonly levels: readonly Level[];
  readonly #store: ElementStore;
  readonly #bookmark: Bookmark;
  readonly #now: () => Date;
  readonly #listener: CourseListener;
  readonly #kept: Levels;
  #opened: OpenLevel;
  #isNamedByPage = false;

  constructor(
    { chapters, isOwn }: Course,
    store: ElementStore,
    now: () => Date,
    listener: CourseListener,
  ) {
    this.chapters = chapters;
    this.isOwn = isOwn;
    this.levels = chapters.flatMap(({ levels }) => levels);
    this.#store = store;
    this.#now = now;
    this.#listener = listener;
    this.#kept = new Levels(store, isOwn ? this.levels.map(({ id }) => id) : undefined);
    this.#bookmark = new Bookmark(store, `level:${this.#kept.course}`);
    this.#opened = this.#prepare(this.#levelLeft(), true);
  }

  /** What its progress is filed under. */
  get name(): string {
    return this.#kept.course;
  }

  get opened(): OpenLevel {
    return this.#opened;
  }

  /** The level after the open one. After the last, the first that is still to be won. */
  get next(): Level | undefined {
    const { level } = this.#opened;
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
    return !!this.#latestGame(level).saved?.run.underWay;
  }

  /** The player goes to a level. */
  open(level: Level): void {
    this.#bookmark.set(level.id, this.#now());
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

  #firstNotWon(): Level | undefined {
    return this.levels.find((level) => !this.starsOf(level));
  }

  /** Where the player left off. Earlier releases stored no place, but a game under way tells. */
  #levelLeft(): Level {
    const [place] = this.#kept.courses
      .flatMap((course) => new Bookmark(this.#store, `level:${course}`).place ?? [])
      .sort((a, b) => b.order - a.order);
    const marked = this.levels.find(({ id }) => id === place?.at);
    return marked ?? this.#levelInPlay() ?? this.#firstNotWon() ?? this.levels[0];
  }

  #levelInPlay(): Level | undefined {
    const timeOf = (level: Level): number => this.#latestGame(level).saved?.savedAt ?? 0;
    const begun = this.levels.filter((level) => this.#latestGame(level).saved?.run.begun);
    return begun.sort((a, b) => timeOf(b) - timeOf(a))[0];
  }

  /** A level of several lists may have a game in each. The one that was played last goes on. */
  #latestGame({ id, puzzle }: Level): { place: string; saved: SavedGame | undefined } {
    const savedGames = new SavedGames(this.#store);
    const games = this.#kept.courses.map((course) => {
      const place = `${COURSE_PLACE}${course}:${id}`;
      return { place, saved: savedGames.get(savedGameKey(place, { type: 'puzzle', puzzle })) };
    });
    return games.sort((a, b) => (b.saved?.savedAt ?? 0) - (a.saved?.savedAt ?? 0))[0];
  }

  #goTo(level: Level, isAsLeft: boolean): void {
    if (level !== this.#opened.level) this.#opened = this.#prepare(level, isAsLeft);
    this.#listener.changed();
  }

  /** A level that has ended opens on its card only for a player who left it there. */
  #prepare(level: Level, isAsLeft: boolean): OpenLevel {
    return {
      level,
      results: this.#resultsOf(level.id),
      lesson: level.plan && new BlockLesson(level),
      store: this.#store,
      place: this.#latestGame(level).place,
      runToOpen: (run) => (run.over && !isAsLeft ? new Run(run.start) : run),
    };
  }

  #resultsOf(id: string): ResultStore {
    const kept = this.#kept;
    return {
      get isHelped() {
        return kept.get(id).helps.length > 0;
      },
      get best() {
        return kept.get(id).best;
      },
      noteHelp: () => void this.#add(id, moreHelp(kept.get(id), this.#now())),
      noteRun: () => {
        kept.noteList();
        this.#bookmark.set(id, this.#now());
      },
      offer: (game) => this.#offer(id, game),
    };
  }

  /** Only wins are kept. A level's first win has beaten nothing. */
  #offer(id: string, game: GameView): OfferOutcome {
    const result = resultOf(game);
    if (!result.won) return { isNewBest: false, isStored: true };
    const { best } = this.#kept.get(id);
    const isNewBest = !!best && isBetter(result, best);
    const isStored = storeResult(this.#store, this.#resultsOf(id), result, (judged) =>
      this.#add(id, { ...afterWin(this.#kept.get(id)), best: judged }),
    );
    this.#listener.won({ ...snapshot(game, null), id });
    return { isNewBest, isStored };
  }

  #add(id: string, news: LevelProgress): boolean {
    const write = (): boolean => this.#kept.add(id, news);
    const isStored = new Progress(this.#store).writeMakingRoom(this.#now(), write);
    this.#listener.changed();
    return isStored;
  }
}
