import { freshSeed } from '../../../src/core/random.js';
import { sheetCodeOf } from '../../../src/engine/sheets/code/sheet-code.js';
import {
  MAX_COUNT_ON_SCREEN,
  readSheetRecipe,
  seriesRecipe,
} from '../../../src/engine/sheets/sheet-recipe.js';
import { MAX_GRADED_PEGS, namedBoard } from '../rules.js';

const FEWEST_PEGS = 4;

/** Throws a `Problem` for a slip, or for a sheet too long for the screen. */
export function orderOf(code) {
  return readSheetRecipe({ code }, MAX_COUNT_ON_SCREEN);
}

/** The code as a sheet prints it. Throws as `orderOf` does. */
export function tidyCode(typed) {
  return sheetCodeOf(orderOf(typed));
}

/** Whether a text from the address is some other sheet's code. */
export function isOtherCode(text, code) {
  try {
    return !!text?.trim() && tidyCode(text) !== code;
  } catch {
    return false;
  }
}

/** The order for choices in a sheet's form that are not yet applied. Throws if they clash. */
export function pendingOrder(sheet) {
  // The element has no public property for these.
  const { form } = sheet.controller.session;
  return form?.hasChanged ? form.recipe : undefined;
}

/** Codes for three new sheets like this order, easiest first. None if its puzzles are fixed. */
export function codesOfLevels({ challenge: recipe, count }) {
  if (recipe?.type !== 'random') return undefined;
  return levelsAround(recipe).map((level) =>
    sheetCodeOf(seriesRecipe({ ...recipe, ...level, seed: freshSeed() }, count)),
  );
}

/** Small challenges differ little in difficulty and large ones have none, so the size varies too. */
function levelsAround({ board, pegs }) {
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
