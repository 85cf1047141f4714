import { dateOfSeed, dayAt, readDate } from '../core/dates.js';
import { Problem } from '../core/problem.js';
import { type Board, findHole } from '../core/rules/board.js';
import { plainPuzzle } from '../core/rules/classics.js';
import {
  BOARD_NAMES,
  NAMED_BOARDS,
  findBoardName,
  namedBoard,
} from '../core/rules/named-boards.js';
import { centreHole } from '../core/rules/symmetry.js';
import {
  readChoice,
  readNumber,
  readSeed,
  readText,
  readWord,
  textOf,
  unknownValue,
} from '../core/setting-values.js';
import { DIFFICULTIES, MAX_GRADED_PEGS } from './difficulty/grading.js';
import type { Goal } from './generator/challenge.js';
import { pegsOn } from './generator/weekday-sizes.js';
import type { BoardRecipe, Recipe } from './recipe.js';

/** The attributes that choose a puzzle. Absent, empty and `null` mean the default. */
export interface Settings {
  board?: string | null;
  startSize?: string | number | null;
  seed?: string | number | null;
  goal?: string | number | null;
  vacancy?: string | number | null;
  difficulty?: string | null;
  shape?: string | null;
  /** `true` or `''` for today, or a date such as `2027-03-14`. */
  daily?: string | boolean | null;
  timeZone?: string | null;
  puzzle?: string | null;
}

export const SIZE_NAMES = ['few', 'more', 'many'] as const;
const SHAPES = ['any', 'symmetric'] as const;
/** Stands in for today until the clock is read. A Sunday has the most pegs. */
const ANY_SUNDAY = '2027-01-03';

export interface SettingOptions {
  allowRising?: boolean;
  defaultSize?: string;
}

/** Reads the settings that need no reader of typed puzzles, and no proof that they can be won. */
export function plainRecipe(settings: Settings, options?: SettingOptions): Recipe | undefined {
  const text = textOf('puzzle', settings.puzzle);
  const puzzle = plainPuzzle(text);
  if (text.trim()) return puzzle ? { type: 'puzzle', puzzle } : undefined;
  const recipe = readBoardSettings(settings, options);
  const choosesHoles =
    recipe.type === 'full'
      ? recipe.goal !== 'any' || settings.vacancy || settings.shape
      : typeof recipe.goal === 'number';
  return choosesHoles ? undefined : recipe;
}

/** Reads every setting but `puzzle`. Whether the holes that they choose can be won is still open. */
export function readBoardSettings(
  settings: Settings,
  { allowRising = true, defaultSize = 'full' }: SettingOptions = {},
): BoardRecipe {
  const boardWord = readWord('board', settings.board) || 'english';
  const name = findBoardName(boardWord);
  if (!name) throw unknownValue('board', boardWord, BOARD_NAMES);
  const board = namedBoard(name);

  const goal = readGoal(board, readWord('goal', settings.goal) || 'any');
  const vacancyWord = readWord('vacancy', settings.vacancy);
  const vacancy = readPlace('vacancy', board, vacancyWord || NAMED_BOARDS[name].vacancy, []);
  const daily = readDaily(settings.daily);
  const seed = readSeed(settings.seed, daily !== '');
  const timeZone = readText('time-zone', settings.timeZone);
  // This throws for a zone that is not known.
  if (timeZone) dayAt(new Date(), timeZone);
  const levels = allowRising ? [...DIFFICULTIES, 'rising' as const] : DIFFICULTIES;
  const difficulty = readChoice('difficulty', settings.difficulty, [...levels, 'weekday']) ?? null;
  const isSymmetric = readChoice('shape', settings.shape, SHAPES) === 'symmetric';

  const usualSize = seed || daily || difficulty || isSymmetric ? 'more' : defaultSize;
  const pegs =
    difficulty === 'weekday'
      ? weekdayPegs(board, daily, seed)
      : readSize(board, readWord('start-size', settings.startSize) || usualSize);
  if (difficulty && (!pegs || pegs > MAX_GRADED_PEGS))
    throw new Problem('cannotGrade', { max: MAX_GRADED_PEGS }, 'difficulty');

  if (!pegs) return { type: 'full', board: name, vacancy, goal };
  return {
    type: 'random',
    board: name,
    pegs,
    goal,
    difficulty,
    ...(isSymmetric && { shape: 'symmetric' }),
    seed,
    daily,
    timeZone: daily === 'today' ? timeZone.toLowerCase() : '',
  };
}

/** The pegs that a word such as `few` stands for, if it is one of those. */
export function namedSize(board: Board, word: string): number | undefined {
  const sizes = board.lattice === 'triangular' ? [5, 8, 11] : [6, 10, 15];
  return sizes[SIZE_NAMES.findIndex((name) => name === word)];
}

function weekdayPegs(board: Board, daily: string, seed: string): number {
  const date = daily === 'today' ? ANY_SUNDAY : daily || dateOfSeed(seed);
  if (!date) throw new Problem('weekdayNeedsDate', {}, 'difficulty');
  return pegsOn(date, board);
}

function readSize(board: Board, word: string): number | undefined {
  if (word === 'full') return undefined;
  const named = namedSize(board, word);
  if (named) return named;
  const most = board.holes.length - 1;
  if (/\d/.test(word)) return readNumber('start-size', word, 2, most);
  throw unknownValue('start-size', word, [...SIZE_NAMES, 'full', `2…${most}`]);
}

function readGoal(board: Board, word: string): Goal {
  return word === 'any' || word === 'ringed'
    ? word
    : readPlace('goal', board, word, ['any', 'ringed']);
}

function readPlace(attribute: string, board: Board, word: string, otherChoices: string[]): number {
  const centre = centreHole(board);
  const hole = /^cent(er|re)$/.test(word) ? centre : findHole(board, word);
  if (hole !== undefined) return hole;
  const holes = `${board.holes[0].name}…${board.holes.at(-1)!.name}`;
  throw unknownValue(attribute, word, [...otherChoices, ...(centre ? ['center'] : []), holes]);
}

/** Templates and frameworks write a bare attribute in several ways. */
export function readDaily(value: unknown): string {
  const word = readWord('daily', value ?? false);
  if (word === 'false') return '';
  return ['', 'true', 'daily', 'today'].includes(word) ? 'today' : readDate(word);
}
