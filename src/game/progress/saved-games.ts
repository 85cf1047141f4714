/**
 * The game that each widget was last playing under each set of the page's settings.
 *
 *     key    peg-solitaire:game:PATH#WIDGET puzzle:CODE
 *            peg-solitaire:game:PATH#WIDGET full:BOARD:VACANCY:GOAL
 *            peg-solitaire:game:PATH#WIDGET random:BOARD:PEGS:GOAL:DIFFICULTY:SEED::
 *            peg-solitaire:game:PATH#WIDGET random-symmetric:BOARD:PEGS:GOAL:DIFFICULTY:SEED::
 *     value  { version: 2, recipe, puzzle, line, played, hints, undos, solutionViewed, finished,
 *              helpedEarlier, aim?, lineage, savedAt?, hintMode?, best?, rivals? }
 *
 * Holes are indexes in reading order, from 0. The SEED of a daily puzzle ends in its date. `line`
 * holds pairs of holes, of which `played` are on the board and the rest can be redone. `savedAt` is
 * in milliseconds since 1970, and decides no merge.
 *
 * A game gives way to one that grew from it. Of games that were played apart, the one that got
 * furthest is shown. The others wait as its `rivals` until it is played on, so that the order of
 * merges cannot matter. Where the key names the puzzle, the better `best` is kept.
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
import { type Aim, Run } from '../player/run.js';
import { type Lineage, includes, readLineage } from './lineage.js';
import { type Result, betterResult, isHole, readLine, readResult, writeLine } from './result.js';

export interface SavedGame {
  /** What the puzzle was made from, with its seed. */
  readonly recipe: Recipe;
  readonly run: Run;
  readonly lineage: Lineage;
  readonly savedAt?: number;
  /** The player's choice for "Judge every jump", if they have made one. */
  readonly hintMode?: 'ask' | 'live';
  /** The best win of this puzzle so far, where no day or level keeps it. */
  readonly best?: Result;
  readonly rivals?: readonly SavedGame[];
}

/** A course's levels, and the puzzles of practice, are saved under places that start with these. */
export const COURSE_PLACE = 'course:';
export const PRACTICE_PLACE = 'practice:';
/** Days, levels and other games are counted apart, so that one kind pushes no other out. */
export const MAX_GAMES_OF_A_KIND = 60;
/** When storage is full, a game makes room only if it has been left for this long. */
const STALE_MS = 30 * 24 * 60 * 60 * 1000;
const MAX_RIVALS = 8;
/** Practice never goes back. The spare ones are for a merge that picks another device's puzzle. */
const MAX_PRACTICE_GAMES = 3;
const KINDS = ['level', 'practice', 'day', 'other'] as const;
/** A page that names no puzzle saves one after another under the same key. */
const ANY_PUZZLE_IN_KEY = / full:|:::$/;
const DATE_IN_KEY = / \d{4}-\d\d-\d\d::$/;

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
  version: 2,
  read(fields) {
    const game = readGame(fields);
    if (!game || !Array.isArray(fields.rivals)) return game;
    const rivals = fields.rivals.slice(0, MAX_RIVALS).flatMap((one) => readGame(one) ?? []);
    return { ...game, rivals };
  },
  write: (game) => ({
    ...writeGame(game),
    rivals: game.rivals?.length ? game.rivals.map(writeGame) : undefined,
  }),
  merge(a, b, key) {
    const games = [a, b].flatMap((game) => [game, ...(game.rivals ?? [])]);
    const isOnePuzzle =
      !ANY_PUZZLE_IN_KEY.test(key) && formatCode(a.run.start) === formatCode(b.run.start);
    if (!isOnePuzzle) return furthest(games);
    const merged = furthest(games.map((game) => ({ ...game, best: undefined })));
    return { ...merged, best: betterResult(a.best, b.best) };
  },
  surplus(items, now) {
    const games = latestFirst(items, now);
    return KINDS.flatMap((kind) =>
      games
        .filter(({ key }) => kindOf(key) === kind)
        .slice(kind === 'practice' ? MAX_PRACTICE_GAMES : MAX_GAMES_OF_A_KIND)
        .map(({ key }) => key),
    );
  },
};

/** Of the games that no other grew from, the one that got furthest, with the rest as its rivals. */
function furthest(games: SavedGame[]): SavedGame {
  const rankOf = ({ run: { facts } }: SavedGame): number[] => [facts.played, facts.line.length];
  const textOf = (game: SavedGame): string => JSON.stringify(writeGame(game));
  games.sort((a, b) => (higher(a, b, rankOf, textOf) === a ? -1 : 1));
  // Of copies with the same lineage, the first stays.
  const isOutgrown = ({ lineage }: SavedGame, place: number): boolean =>
    games.some(
      (other, i) =>
        includes(other.lineage, lineage) && (i < place || !includes(lineage, other.lineage)),
    );
  const [game, ...rivals] = games.filter((one, place) => !isOutgrown(one, place));
  return { ...game, rivals: rivals.slice(0, MAX_RIVALS) };
}

function writeGame({ recipe, run, lineage, savedAt, hintMode, best }: SavedGame): Fields {
  return {
    recipe: writeRecipe(recipe),
    puzzle: formatCode(run.start),
    ...run.facts,
    line: writeLine(run.facts.line),
    lineage,
    savedAt,
    hintMode,
    best,
  };
}

function readGame(fields: Fields): SavedGame | undefined {
  const start = parseCode(fields.puzzle as string);
  const recipe = readRecipe(Object(fields.recipe), start);
  const run = readRun(fields, start);
  if (!recipe || !run) return undefined;
  return {
    recipe,
    run,
    lineage: readLineage(fields.lineage) ?? {},
    savedAt: isTime(fields.savedAt) ? fields.savedAt : undefined,
    hintMode: (['ask', 'live'] as const).find((mode) => mode === fields.hintMode),
    best: readResult(fields.best),
  };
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
  if (!line || !isCount(played) || played > line.length) return undefined;
  if (!isCount(hints) || !isCount(undos)) return undefined;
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
    aim: readAim(Object(fields.aim), played),
  });
}

function readAim({ after, pegs, proven }: Fields, played: number): Aim | undefined {
  const isSound = isCount(after) && after <= played && isCount(pegs);
  return isSound ? { after, pegs, proven: proven === true } : undefined;
}

export class SavedGames extends VersionedStore<SavedGame> {
  constructor(store: Store) {
    super(store, GAME_FORMAT);
  }

  get isEmpty(): boolean {
    return !this.keys().length;
  }

  /** The jumps of every game of this puzzle, on any page of the site. */
  linesOf(puzzle: string): (readonly Jump[])[] {
    const own = this.allFields().filter(([, fields]) => fields.puzzle === puzzle);
    return own.map(([key]) => this.get(key)?.run.facts.line ?? []);
  }

  override merge(key: string, game: SavedGame): boolean {
    const isNew = this.text(key) === null;
    const isStored = super.merge(key, game);
    if (isNew) this.removeSurplus();
    return isStored;
  }

  /** Writes. If storage is full, removes the games that were left long ago and writes again. */
  makingRoom(write: () => boolean): boolean {
    if (write()) return true;
    const stale = latestFirst(this.allFields(), new Date()).filter(({ age }) => age > STALE_MS);
    for (const { key } of stale) this.remove(key);
    return stale.length > 0 && write();
  }
}

/**
 * A game of unknown age may be a recent one, so it is never listed for removal. One with no jump has
 * nothing to lose. A time in the future comes from a wrong clock, and does not count as newer.
 */
function latestFirst(
  items: readonly (readonly [string, Fields])[],
  now: Date,
): { key: string; age: number }[] {
  return items
    .flatMap(([key, { savedAt, line, best }]) => {
      if (!isTime(savedAt)) return [];
      const isEmpty = !best && !Object(line).length;
      return { key, age: Math.abs(now.getTime() - (isEmpty ? 0 : savedAt)) };
    })
    .sort((a, b) => a.age - b.age || (a.key < b.key ? 1 : -1));
}

function kindOf(key: string): (typeof KINDS)[number] {
  if (key.startsWith(COURSE_PLACE)) return 'level';
  if (key.startsWith(PRACTICE_PLACE)) return 'practice';
  return DATE_IN_KEY.test(key) ? 'day' : 'other';
}
