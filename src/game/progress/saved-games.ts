/**
 * The game that each widget was last playing under each set of the page's settings.
 *
 *     key    peg-solitaire:game:PATH#WIDGET puzzle:CODE
 *            peg-solitaire:game:PATH#WIDGET full:BOARD:VACANCY:GOAL
 *            peg-solitaire:game:PATH#WIDGET random:BOARD:PEGS:GOAL:DIFFICULTY:SEED::
 *            peg-solitaire:game:PATH#WIDGET random-symmetric:BOARD:PEGS:GOAL:DIFFICULTY:SEED::
 *     value  { version: 1, recipe, puzzle, line, played, hints, undos, solutionViewed, finished,
 *              helpedEarlier?, savedAt?, untouched?, hintMode?, best? }
 *
 * Holes are indexes in reading order, from 0. The SEED of a daily puzzle ends in its date. `line`
 * holds pairs of holes, of which `played` are on the board and the rest can be redone. `savedAt` is
 * in milliseconds since 1970.
 *
 * Of two games under one key, the one that was played last is kept. One that a mere visit stored is
 * `untouched`, and gives way to any other. Where the key names the puzzle, the better `best` is kept.
 *
 * A new setting must leave every existing key as it is: add it only where it is not the default.
 */
import type { Jump } from '../../core/rules/board.js';
import { formatCode, parseCode } from '../../core/rules/code.js';
import { BOARD_NAMES } from '../../core/rules/named-boards.js';
import { type Position, applyJumps, countPegs, isWon } from '../../core/rules/position.js';
import { DIFFICULTIES } from '../../engine/difficulty/grading.js';
import type { Recipe } from '../../engine/recipe.js';
import {
  type Fields,
  type Format,
  higher,
  isCount,
  isTime,
} from '../../platform/storage/format.js';
import type { Store } from '../../platform/storage/store.js';
import { VersionedStore } from '../../platform/storage/versioned-store.js';
import { Run } from '../model/run.js';
import { isHole, readLine, writeLine } from './lines.js';
import type { LastPlace } from './places.js';
import { type Result, betterResult, readResult } from './result.js';

export interface SavedGame {
  /** What the puzzle was made from, with its seed. */
  readonly recipe: Recipe;
  readonly run: Run;
  /** Absent from what the first release stored. */
  readonly savedAt: number | undefined;
  readonly untouched?: boolean;
  /** The player's choice for "Judge every jump", if they have made one. */
  readonly hintMode?: 'ask' | 'live';
  /** The best win of this puzzle so far, where no host keeps it. */
  readonly best?: Result;
}

/** A course's levels are saved under places that start with this. */
export const COURSE_PLACE = 'course:';
/** Days, levels and other games are counted apart, so that one kind pushes no other out. */
export const MAX_GAMES_OF_A_KIND = 60;
/** When storage is full, a game makes room only if it has been left for this long. */
const STALE_MS = 30 * 24 * 60 * 60 * 1000;
const KINDS = ['level', 'day', 'other'] as const;
/** A page that names no puzzle saves one after another under the same key. */
const ANY_PUZZLE_IN_KEY = / full:|:::$/;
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

export const GAME_FORMAT: Format<SavedGame> = {
  sort: 'game',
  version: 1,
  read(fields) {
    const start = parseCode(fields.puzzle as string);
    const recipe = readRecipe(Object(fields.recipe), start);
    const run = readRun(fields, start);
    const savedAt = isTime(fields.savedAt) ? fields.savedAt : undefined;
    const untouched = fields.untouched === true || undefined;
    const hintMode = (['ask', 'live'] as const).find((mode) => mode === fields.hintMode);
    return (
      recipe && run && { recipe, run, savedAt, untouched, hintMode, best: readResult(fields.best) }
    );
  },
  write({ recipe, run, savedAt, untouched, hintMode, best }) {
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
      untouched,
      hintMode,
      best,
    };
  },
  merge(a, b, key) {
    const isOnePuzzle =
      !ANY_PUZZLE_IN_KEY.test(key) && formatCode(a.run.start) === formatCode(b.run.start);
    if (!isOnePuzzle) return playedLast(a, b);
    const later = playedLast({ ...a, best: undefined }, { ...b, best: undefined });
    return { ...later, best: betterResult(a.best, b.best) };
  },
  surplus(items) {
    const games = latestFirst(items);
    return KINDS.flatMap((kind) =>
      games
        .filter(({ key }) => kindOf(key) === kind)
        .slice(MAX_GAMES_OF_A_KIND)
        .map(({ key }) => key),
    );
  },
};

function playedLast(a: SavedGame, b: SavedGame): SavedGame {
  return higher(
    a,
    b,
    ({ untouched, savedAt }) => [!untouched, savedAt ?? 0],
    (game) => JSON.stringify(GAME_FORMAT.write(game)),
  );
}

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
    this.#items = new VersionedStore(store, GAME_FORMAT);
  }

  get isEmpty(): boolean {
    return !this.#items.keys().length;
  }

  get(key: string): SavedGame | undefined {
    return this.#items.get(key);
  }

  /** The daily game that was played last, of those whose key for its date is `keyOf`'s. */
  latestDay(keyOf: (date: string) => string): LastPlace | undefined {
    for (const { key, time } of latestFirst(this.#items.allFields())) {
      const date = Number.isNaN(dayStartOf(key)) ? undefined : DATE_IN_KEY.exec(key)![1];
      if (date && key === keyOf(date)) return { at: date, savedAt: time };
    }
    return undefined;
  }

  /** Differs whenever the game under the key does. */
  revision(key: string): string | null {
    return this.#items.text(key);
  }

  /** The jumps of every game of this puzzle, on any page of the site. */
  linesOf(puzzle: string): (readonly Jump[])[] {
    const own = this.#items.allFields().filter(([, fields]) => fields.puzzle === puzzle);
    return own.map(([key]) => this.get(key)?.run.facts.line ?? []);
  }

  /** False if it could not be stored. */
  merge(key: string, game: SavedGame): boolean {
    const isNew = this.revision(key) === null;
    const isStored = this.#items.merge(key, game);
    if (isNew) this.#items.removeSurplus();
    return isStored;
  }

  /** Removes the games that were left long ago, and says whether there were any. */
  removeStale(now: Date): boolean {
    const stale = latestFirst(this.#items.allFields()).filter(
      ({ time }) => now.getTime() - time > STALE_MS,
    );
    for (const { key } of stale) this.#items.remove(key);
    return stale.length > 0;
  }

  clear(): void {
    this.#items.clear();
  }
}

/** A game of unknown age may be a recent one, so it is never listed for removal. */
function latestFirst(
  items: readonly (readonly [string, Fields])[],
): { key: string; time: number }[] {
  return items
    .flatMap(([key, { savedAt, untouched }]) => {
      const time = isTime(savedAt) ? savedAt : dayStartOf(key);
      return Number.isNaN(time) ? [] : { key, time: untouched ? 0 : time };
    })
    .sort((a, b) => b.time - a.time || (a.key < b.key ? 1 : -1));
}

function kindOf(key: string): (typeof KINDS)[number] {
  if (key.startsWith(COURSE_PLACE)) return 'level';
  return DATE_IN_KEY.test(key) ? 'day' : 'other';
}

/** When a daily game's day began, in milliseconds. `NaN` for any other game. */
function dayStartOf(key: string): number {
  return Date.parse(DATE_IN_KEY.exec(key)?.[1] ?? '');
}
