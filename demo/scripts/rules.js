// What the demo takes from the project's own code, beyond the public engine. The build bundles it.
export { dayAt } from '../../.build/generator/daily.js';
export { DIFFICULTIES, MAX_GRADED_PEGS, candidateCount } from '../../.build/generator/grading.js';
export { readPuzzleList } from '../../.build/generator/puzzle-list.js';
export { MAX_COUNT_ON_SCREEN, readSheetOrder } from '../../.build/generator/sheet-order.js';
export { translator } from '../../.build/locales/translator.js';
export { browserStore } from '../../.build/platform/storage.js';
export { Days } from '../../.build/progress/days.js';
export { Records } from '../../.build/progress/records.js';
export { VersionedStore } from '../../.build/progress/versioned-store.js';
export { MAX_HOLES, MAX_SPAN, makeBoard } from '../../.build/rules/board.js';
export { CLASSICS } from '../../.build/rules/classics.js';
export { formatCode, isLattice, parseCode } from '../../.build/rules/code.js';
export { BOARD_NAMES, namedBoard } from '../../.build/rules/named-boards.js';
export { bit, countPegs, hasPeg, legalJumps } from '../../.build/rules/position.js';
export { SPACING, geometry } from '../../.build/view/geometry.js';
