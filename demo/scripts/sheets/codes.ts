import { freshSeed } from '../../../src/core/random.js';
import { namedBoard } from '../../../src/core/rules/named-boards.js';
import { MAX_GRADED_PEGS } from '../../../src/engine/difficulty/grading.js';
import type { RandomRecipe } from '../../../src/engine/recipe.js';
import { sheetCodeOf } from '../../../src/engine/sheets/code/sheet-code.js';
import {
  MAX_COUNT_ON_SCREEN,
  type SheetRecipe,
  type SheetSettings,
  readSheetRecipe,
  seriesRecipe,
} from '../../../src/engine/sheets/sheet-recipe.js';

const FEWEST_PEGS = 4;

/** Throws a `Problem` for a slip, a clash of settings, or a sheet too long for the screen. */
export function recipeOf(settings: SheetSettings): SheetRecipe {
  return readSheetRecipe(settings, MAX_COUNT_ON_SCREEN);
}

/** The code as a sheet prints it. Throws as `recipeOf` does. */
export function tidyCode(typed: string): string {
  return sheetCodeOf(recipeOf({ code: typed }));
}

/** Whether a text from the address is some other sheet's code. */
export function isOtherCode(text: string | undefined, code: string): boolean {
  try {
    return !!text?.trim() && tidyCode(text) !== code;
  } catch {
    return false;
  }
}

/** Codes for three new sheets like this one, easiest first. None if its puzzles are fixed. */
export function codesOfLevels(sheet: SheetRecipe): string[] | undefined {
  if (sheet.type !== 'series') return undefined;
  const { challenge, count } = sheet;
  if (challenge.type !== 'random') return undefined;
  return levelsAround(challenge).map((level) =>
    sheetCodeOf(seriesRecipe({ ...challenge, ...level, seed: freshSeed() }, count)),
  );
}

/** Small challenges differ little in difficulty and large ones have none, so the size varies too. */
function levelsAround({ board, pegs }: RandomRecipe): Pick<RandomRecipe, 'pegs' | 'difficulty'>[] {
  const most = namedBoard(board).holes.length - 1;
  if (pegs > MAX_GRADED_PEGS) {
    const sizes = [pegs - 4, pegs, Math.min(pegs + 4, most)];
    return sizes.map((size) => ({ pegs: size, difficulty: null }));
  }
  return [
    { pegs: Math.min(pegs, Math.max(pegs - 2, FEWEST_PEGS)), difficulty: 'easy' },
    { pegs, difficulty: 'medium' },
    { pegs: Math.min(pegs + 2, most, MAX_GRADED_PEGS), difficulty: 'hard' },
  ];
}
