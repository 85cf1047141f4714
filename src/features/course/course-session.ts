import type { HostedPuzzle } from '../../game/host/game-host.js';
import type { GameView } from '../../game/model/play-state.js';
import { Run } from '../../game/model/run.js';
import { type GameState, snapshot } from '../../game/model/snapshot.js';
import { starsFor } from '../../game/model/stars.js';
import { Progress } from '../../game/progress/progress.js';
import type { OfferOutcome, ResultStore } from '../../game/progress/result-store.js';
import { isBetter, resultOf } from '../../game/progress/result.js';
import { COURSE_PLACE, savedGameKey } from '../../game/progress/saved-games.js';
import type { Store } from '../../platform/storage/store.js';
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
export class CourseSession {
  readonly chapters: readonly Chapter[];
  readonly isOwn: boolean;
  readonly levels: readonly Level[];
  readonly #store: Store;
  readonly #now: () => Date;
  readonly #listener: CourseListener;
  readonly #kept: Levels;
  #opened: OpenLevel;

  constructor(
    { chapters, isOwn }: Course,
    store: Store,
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
    this.#opened = this.#prepare(this.#levelInPlay() ?? this.#firstNotWon() ?? this.levels[0]);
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

  open(level: Level): void {
    if (level !== this.#opened.level) this.#opened = this.#prepare(level);
    this.#listener.changed();
  }

  #firstNotWon(): Level | undefined {
    return this.levels.find((level) => !this.starsOf(level));
  }

  /** The level that was played last, if its game is under way. */
  #levelInPlay(): Level | undefined {
    const { savedGames } = new Progress(this.#store);
    const [last] = this.levels
      .flatMap((level) => {
        const recipe = { type: 'puzzle', puzzle: level.puzzle } as const;
        const saved = savedGames.get(savedGameKey(this.#placeOf(level), recipe));
        return saved ? { level, run: saved.run, time: saved.savedAt ?? 0 } : [];
      })
      .sort((a, b) => b.time - a.time || Number(b.run.begun) - Number(a.run.begun));
    return last?.run.begun ? last.level : undefined;
  }

  #placeOf({ id }: Level): string {
    return `${COURSE_PLACE}${this.#kept.course}:${id}`;
  }

  #prepare(level: Level): OpenLevel {
    return {
      level,
      results: this.#resultsOf(level.id),
      lesson: level.plan && new BlockLesson(level),
      store: this.#store,
      place: this.#placeOf(level),
      runToOpen: (run) => (run.over ? new Run(run.start) : run),
    };
  }

  #resultsOf(id: string): ResultStore {
    const kept = this.#kept;
    return {
      get isHelped() {
        return kept.get(id).helped;
      },
      get best() {
        return kept.get(id).best;
      },
      noteHelp: () => void this.#change(id, { helped: true }),
      noteRun(run) {
        if (run.jumps.length === 1) kept.noteList();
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
    const isStored = this.#change(id, { helped: false, best: !best || isNewBest ? result : best });
    this.#listener.won({ ...snapshot(game, null), id });
    return { isNewBest, isStored };
  }

  #change(id: string, changes: Partial<LevelProgress>): boolean {
    const write = (): boolean => this.#kept.change(id, changes);
    const isStored = new Progress(this.#store).writeMakingRoom(this.#now(), write);
    this.#listener.changed();
    return isStored;
  }
}
