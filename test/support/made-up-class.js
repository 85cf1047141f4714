import { writeHandIn } from '../../.build/src/engine/sheets/hand-in.js';
import { sheetCodeOf } from '../../.build/src/engine/sheets/code/sheet-code.js';
import { readSheetRecipe } from '../../.build/src/engine/sheets/sheet-recipe.js';
import { findHole } from '../../.build/src/core/rules/board.js';
import { parseCode } from '../../.build/src/core/rules/code.js';
import { generateSheet } from '../../dist/engine.js';

/** A sheet, and a way to write what a pupil hands in: jumps and whether help was used, by challenge. */
export function madeUpSheet(settings) {
  const code = sheetCodeOf(readSheetRecipe(settings, 48));
  const challenges = generateSheet({ code });
  const handIn = (name, work) => {
    const attempts = challenges.map(({ puzzle }, index) => {
      const { jumps = [], aided = false } = work[index] ?? {};
      const { board } = parseCode(puzzle);
      return {
        aided,
        line: jumps.map(({ from, to }) => [findHole(board, from), findHole(board, to)]),
      };
    });
    return writeHandIn({ name, code, attempts });
  };
  return { code, challenges, handIn };
}
