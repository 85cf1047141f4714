/**
 * A sheet's code: all that chooses its challenges, packed into one number. Printed codes must work
 * for good, so no list or base here may change. A new setting needs a new kind.
 */
import { Problem, excerpt } from '../../../core/problem.js';
import { FRESH_SEED_LENGTH, SEED_ALPHABET, isFreshSeed } from '../../../core/random.js';
import { MAX_LISTED_PUZZLES } from '../../../core/reading/puzzle-list.js';
import { namedBoard } from '../../../core/rules/named-boards.js';
import { untidy } from '../../../core/typed-text.js';
import type { Goal } from '../../generator/challenge.js';
import type { RandomRecipe, Recipe } from '../../recipe.js';
import { readSettings } from '../../settings.js';
import type { SeriesRecipe, SheetRecipe } from '../sheet-recipe.js';
import { DigitReader, DigitWriter } from './digits.js';
import { BOARDS, putPuzzle, takePuzzle } from './packed-puzzle.js';
import { putText, takeText } from './packed-text.js';
import { readTypedNumber, writeTypedNumber } from './typed-number.js';

const KINDS = ['random', 'full', 'puzzle', 'list'] as const;
const ROOM_FOR_KINDS = 8;
const LEVELS = [null, 'easy', 'medium', 'hard', 'rising', 'weekday'] as const;
const GOALS = ['any', 'ringed'] as const;
const MAX_NUMBER = 1000;
/** More than the longest list takes. */
const MAX_CODE_LENGTH = 60_000;

/** The recipe must have its seed. Titles and texts are not part of a code. */
export function sheetCodeOf(recipe: SheetRecipe): string {
  const digits = new DigitWriter();
  const kind = recipe.type === 'list' ? 'list' : recipe.challenge.type;
  digits.put(KINDS.indexOf(kind), ROOM_FOR_KINDS);
  if (recipe.type === 'list') {
    digits.putCount(recipe.puzzles.length);
    for (const { puzzle } of recipe.puzzles) putPuzzle(digits, puzzle);
  } else {
    putSeries(digits, recipe);
  }
  return writeTypedNumber(digits.number);
}

export function readSheetCode(text: string): SheetRecipe {
  // The word before a colon may have been copied from the paper too.
  const code = text.slice(text.lastIndexOf(':') + 1);
  const number = code.length <= MAX_CODE_LENGTH ? readTypedNumber(code) : undefined;
  const recipe = number === undefined ? undefined : unpack(number);
  if (recipe) return recipe;
  throw new Problem('badSheetCode', { value: excerpt(text) }, 'code');
}

/** A number that passes the check by chance is still no code, unless it packs to itself again. */
function unpack(number: bigint): SheetRecipe | undefined {
  try {
    const recipe = takeSheet(new DigitReader(number));
    return readTypedNumber(sheetCodeOf(recipe)) === number ? recipe : undefined;
  } catch {
    return undefined;
  }
}

function takeSheet(digits: DigitReader): SheetRecipe {
  const kind = KINDS[digits.take(ROOM_FOR_KINDS)];
  if (kind !== 'list') return takeSeries(digits, kind);
  const puzzles = Array.from({ length: digits.takeCount(1, MAX_LISTED_PUZZLES) }, () => ({
    puzzle: takePuzzle(digits),
    title: '',
    text: '',
  }));
  return { type: 'list', puzzles };
}

function putSeries(digits: DigitWriter, { challenge, count, replaced }: SeriesRecipe): void {
  if (challenge.type === 'puzzle') return putPuzzle(digits, challenge.puzzle);
  const holes = namedBoard(challenge.board).holes.length;
  digits.put(BOARDS.indexOf(challenge.board), BOARDS.length);
  digits.put(goalDigit(challenge.goal), GOALS.length + holes);
  if (challenge.type === 'full') return digits.put(challenge.vacancy, holes);
  digits.put(challenge.pegs, holes);
  digits.put(LEVELS.indexOf(challenge.difficulty), LEVELS.length);
  digits.put(challenge.shape ? 1 : 0, 2);
  digits.putCount(count);
  putSeed(digits, challenge.seed);
  digits.putCount(replaced.length);
  for (const index of replaced) digits.put(index, count);
}

/** The settings are checked again, as if they had been typed. */
function takeSeries(digits: DigitReader, kind: Recipe['type']): SeriesRecipe {
  const one = (challenge: Recipe): SeriesRecipe => ({
    type: 'series',
    challenge,
    count: 1,
    replaced: [],
  });
  if (kind === 'puzzle') return one({ type: 'puzzle', puzzle: takePuzzle(digits) });
  const board = BOARDS[digits.take(BOARDS.length)];
  const names = namedBoard(board).holes.map(({ name }) => name);
  const goal = [...GOALS, ...names][digits.take(GOALS.length + names.length)];
  if (kind === 'full')
    return one(readSettings({ board, goal, vacancy: names[digits.take(names.length)] }));

  const startSize = digits.take(names.length);
  const difficulty = LEVELS[digits.take(LEVELS.length)];
  const shape = digits.take(2) ? 'symmetric' : 'any';
  const count = digits.takeCount(1, MAX_NUMBER);
  const seed = takeSeed(digits);
  const replaced = Array.from({ length: digits.takeCount(0, MAX_NUMBER) }, () =>
    digits.take(count),
  );
  const settings = { board, goal, startSize, difficulty, shape, seed: untidy(seed) };
  const challenge: RandomRecipe = { ...(readSettings(settings) as RandomRecipe), seed };
  return { type: 'series', challenge, count, replaced };
}

function goalDigit(goal: Goal): number {
  return typeof goal === 'number' ? GOALS.length + goal : GOALS.indexOf(goal);
}

function putSeed(digits: DigitWriter, seed: string): void {
  digits.put(isFreshSeed(seed) ? 0 : 1, 2);
  if (!isFreshSeed(seed)) return putText(digits, seed);
  for (const letter of seed) digits.put(SEED_ALPHABET.indexOf(letter), SEED_ALPHABET.length);
}

function takeSeed(digits: DigitReader): string {
  if (digits.take(2)) return takeText(digits);
  const letter = (): string => SEED_ALPHABET[digits.take(SEED_ALPHABET.length)];
  return Array.from({ length: FRESH_SEED_LENGTH }, letter).join('');
}
