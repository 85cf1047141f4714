// What the demo takes from the project's own code, beyond the public engine. The build bundles it.
export { dayAt } from '../../src/core/dates.js';
export {
  DIFFICULTIES,
  MAX_GRADED_PEGS,
  candidateCount,
} from '../../src/engine/difficulty/grading.js';
export { readPuzzleList } from '../../src/core/reading/puzzle-list.js';
export { MAX_COUNT_ON_SCREEN, readSheetRecipe } from '../../src/engine/sheets/sheet-recipe.js';
export { translator } from '../../src/platform/language/translator.js';
export { browserStore } from '../../src/platform/storage/browser-store.js';
export { Days } from '../../src/features/daily/days.js';
export { Records } from '../../src/game/progress/records.js';
export { VersionedStore } from '../../src/platform/storage/versioned-store.js';
export { MAX_HOLES, MAX_SPAN, makeBoard } from '../../src/core/rules/board.js';
export { CLASSICS } from '../../src/core/rules/classics.js';
export { formatCode, isLattice, parseCode } from '../../src/core/rules/code.js';
export { BOARD_NAMES, namedBoard } from '../../src/core/rules/named-boards.js';
export { bit, countPegs, hasPeg, legalJumps } from '../../src/core/rules/position.js';
export { SPACING, geometry } from '../../src/board/geometry.js';
