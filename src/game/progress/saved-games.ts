/**
 * The game that each widget was last playing under each set of the page's settings.
 *
 *     key    peg-solitaire:game:PATH#WIDGET puzzle:CODE
 *            peg-solitaire:game:PATH#WIDGET full:BOARD:VACANCY:GOAL
 *            peg-solitaire:game:PATH#WIDGET random:BOARD:PEGS:GOAL:DIFFICULTY:SEED::
 *            peg-solitaire:game:PATH#WIDGET random-symmetric:BOARD:PEGS:GOAL:DIFFICULTY:SEED::
 *     value  { version: 1, recipe, puzzle, line, played, hints, undos, solutionViewed, finished,
 *              helpedEarlier?, savedAt? }
 *
 * Holes are indexes in reading order, from 0. The SEED of a daily puzzle ends in its date. `line`
 * holds pairs of holes, of which `played` are on the board and the rest can be redone. `savedAt` is
 * in milliseconds since 1970.
 *
 * A new setting must leave every existing key as it is: add it only where it is not the default.
 */
import { formatCode, parseCode } from '../../core/rules/code.js';
import { BOARD_NAMES } from '../../core/rules/named-boards.js';
import { type Position, applyJumps, countPegs, isWon } from '../../core/rules/position.js';
import { DIFFICULTIES } from '../../engine/difficulty/grading.js';
import type { Recipe } from '../../engine/recipe.js';
import type { Store } from '../../platform/storage/store.js';
import {
  type Fields,
  type Format,
  VersionedStore,
  isCount,
} from '../../platform/storage/versioned-store.js';
import { Run } from '../model/run.js';
import { isHole, readLine, writeLine } from './lines.js';

export interface SavedGame {
  /** What the puzzle was made from, with its seed. */
  readonly recipe: Recipe;
  readonly run: Run;
  /** Absent from what the first release stored. */
  readonly savedAt: number | undefined;
}

/** A course's levels are saved under places that start with this. */
export const COURSE_PLACE = 'course:';
/** Days, levels and other games are counted apart, so that one kind pushes no other out. */
export const MAX_GAMES_OF_A_KIND = 60;
/** When storage is full, a game makes room only if it has been left for this long. */
const STALE_MS = 30 * 24 * 60 * 60 * 1000;
const DATE_IN_KEY = / (\d{4}-\d\d-\d\d)::$/;

/** `place` is the page's path, `#`, and the widget's id or else its number on the page. */
export function savedGameKey(place: string, recipe: Recipe): string {
  switch (recipe.type) {
    case 'puzzle':
      return `${place} puzzle:${recipe.puzzle}`;
    case 'full':
      return `${place} full:${recipe.board}:${recipe.vacancy}:${recipe.goal}`;
    case 'random': {
      const { board, pegs, goal, difficulty, shape, seed } = recipe;
      const type = shape ? `random-${shape}` : 'random';
      return `${place} ${type}:${board}:${pegs}:${goal}:${difficulty ?? ''}:${seed}::`;
    }
  }
}

const FORMAT: Format<SavedGame> = {
  sort: 'game',
  version: 1,
  read(fields) {
    const start = parseCode(fields.puzzle as string);
    const recipe = readRecipe(Object(fields.recipe), start);
    const run = readRun(fields, start);
    const savedAt = isCount(fields.savedAt) ? fields.savedAt : undefined;
    return recipe && run && { recipe, run, savedAt };
  },
  write({ recipe, run, savedAt }) {
    const { line, played, hints, undos, solutionViewed, finished, helpedEarlier } = run.facts;
    return {
      recipe: writeRecipe(recipe),
      puzzle: formatCode(run.start),
      line: writeLine(line),
      played,
      hints,
      undos,
      solutionViewed,
      finished,
      helpedEarlier,
      savedAt,
    };
  },
};

function writeRecipe(recipe: Recipe): Fields {
  if (recipe.type === 'puzzle') return { type: 'puzzle', puzzle: recipe.puzzle };
  const { board, goal } = recipe;
  if (recipe.type === 'full') return { type: 'full', board, vacancy: recipe.vacancy, goal };
  const { pegs, difficulty, shape, seed } = recipe;
  return { type: 'random', board, pegs, goal, difficulty, shape, seed, daily: '', timeZone: '' };
}

function readRecipe(fields: Fields, start: Position): Recipe | undefined {
  const { type, goal, vacancy, pegs, seed } = fields;
  if (type === 'puzzle') {
    const puzzle = formatCode(start);
    return fields.puzzle === puzzle ? { type, puzzle } : undefined;
  }
  const board = BOARD_NAMES.find((name) => name === fields.board && name === start.board.name);
  const isGoal = goal === 'any' || goal === 'ringed' || isHole(start.board, goal);
  if (!board || !isGoal) return undefined;
  if (type === 'full' && isHole(start.board, vacancy)) return { type, board, vacancy, goal };

  const difficulty = [...DIFFICULTIES, 'weekday' as const, null].find(
    (level) => level === fields.difficulty,
  );
  const isSeed = typeof seed === 'string' && seed !== '';
  if (type !== 'random' || pegs !== countPegs(start) || difficulty === undefined || !isSeed) {
    return undefined;
  }
  const recipe: Recipe = { type, board, pegs, goal, difficulty, seed, daily: '', timeZone: '' };
  if (fields.shape === undefined) return recipe;
  return fields.shape === 'symmetric' ? { ...recipe, shape: fields.shape } : undefined;
}

function readRun(fields: Fields, start: Position): Run | undefined {
  const { played, hints, undos } = fields;
  const line = readLine(fields.line, start);
  if (!line) return undefined;
  if (!isCount(played) || played > line.length || !isCount(hints) || !isCount(undos)) {
    return undefined;
  }
  // A win cannot be undone, so a line that would be won by Redo is damaged.
  if (isWon(applyJumps(start, line)) && played < line.length) return undefined;
  return new Run(start, {
    line,
    played,
    hints,
    undos,
    solutionViewed: Boolean(fields.solutionViewed),
    helpedEarlier: Boolean(fields.helpedEarlier),
    finished: fields.finished === true,
  });
}

export class SavedGames {
  readonly #items: VersionedStore<SavedGame>;

  constructor(store: Store) {
    this.#items = new VersionedStore(store, FORMAT);
  }

  get isEmpty(): boolean {
    return !this.#items.keys().length;
  }

  get(key: string): SavedGame | undefined {
    return this.#items.get(key);
  }

  /** The daily game that was played last, of those whose key for its date is `keyOf`'s. */
  latestDay(keyOf: (date: string) => string): { date: string; saved?: SavedGame } | undefined {
    for (const { key } of this.#newestFirst()) {
      const date = Number.isNaN(dayStartOf(key)) ? undefined : DATE_IN_KEY.exec(key)![1];
      if (date && key === keyOf(date)) return { date, saved: this.get(key) };
    }
    return undefined;
  }

  /** Differs whenever the game under the key does. */
  revision(key: string): string | null {
    return this.#items.text(key);
  }

  /** False if it could not be stored. */
  set(key: string, game: SavedGame): boolean {
    if (this.revision(key) === null) this.#makeRoomFor(key);
    return this.#items.set(key, game);
  }

  /** Removes the games that were left long ago, and says whether there were any. */
  removeStale(now: Date): boolean {
    const stale = this.#newestFirst().filter(({ time }) => now.getTime() - time > STALE_MS);
    for (const { key } of stale) this.#items.remove(key);
    return stale.length > 0;
  }

  clear(): void {
    this.#items.clear();
  }

  #makeRoomFor(newKey: string): void {
    const ofItsKind = this.#newestFirst().filter(({ key }) => kindOf(key) === kindOf(newKey));
    for (const { key } of ofItsKind.slice(MAX_GAMES_OF_A_KIND - 1)) this.#items.remove(key);
  }

  /** A game of unknown age may be a recent one, so it is never listed for removal. */
  #newestFirst(): { key: string; time: number }[] {
    return this.#items
      .keys()
      .flatMap((key) => {
        const fields = this.#items.fields(key);
        const time = isCount(fields?.savedAt) ? fields.savedAt : dayStartOf(key);
        return fields && !Number.isNaN(time) ? { key, time } : [];
      })
      .sort((a, b) => b.time - a.time || dayStartOf(b.key) - dayStartOf(a.key) || 0);
  }
}

function kindOf(key: string): 'level' | 'day' | 'other' {
  if (key.startsWith(COURSE_PLACE)) return 'level';
  return DATE_IN_KEY.test(key) ? 'day' : 'other';
}

/** When a daily game's day began, in milliseconds. `NaN` for any other game. */
function dayStartOf(key: string): number {
  return Date.parse(DATE_IN_KEY.exec(key)?.[1] ?? '');
}
