// What the demo takes from the project's own code, beyond the public engine. The build bundles it.
export { dayAt } from '../../.build/core/dates.js';
export {
  DIFFICULTIES,
  MAX_GRADED_PEGS,
  candidateCount,
} from '../../.build/engine/difficulty/grading.js';
export { readPuzzleList } from '../../.build/core/reading/puzzle-list.js';
export { MAX_COUNT_ON_SCREEN, readSheetOrder } from '../../.build/engine/sheets/sheet-recipe.js';
export { translator } from '../../.build/platform/language/translator.js';
export { browserStore } from '../../.build/platform/storage/browser-store.js';
export { Days } from '../../.build/features/daily/days.js';
export { Records } from '../../.build/game/progress/records.js';
export { VersionedStore } from '../../.build/platform/storage/versioned-store.js';
export { MAX_HOLES, MAX_SPAN, makeBoard } from '../../.build/core/rules/board.js';
export { CLASSICS } from '../../.build/core/rules/classics.js';
export { formatCode, isLattice, parseCode } from '../../.build/core/rules/code.js';
export { BOARD_NAMES, namedBoard } from '../../.build/core/rules/named-boards.js';
export { bit, countPegs, hasPeg, legalJumps } from '../../.build/core/rules/position.js';
export { SPACING, geometry } from '../../.build/board/geometry.js';
