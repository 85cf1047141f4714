// Tables of a shape that cannot be marked. Each gets advice, and no marks.

import { hasSeveralJumps, isPlainlyAnswer } from './cells.js';
import type { Evidence } from './evidence.js';
import { type Layout, namesChallenge } from './layout.js';
import type { Fit } from './matching.js';
import { type Row, cellsOf } from './rows.js';

const PUPILS_TO_JUDGE_BY = 12;
const TURNED =
  'The table seems to be turned round, or to have a row for each answer. Each pupil needs one row, and each challenge one column. A spreadsheet turns a table with Paste Special, Transpose.';

export function adviceOnShape(rows: Row[], layout: Layout, fit: Fit): string | undefined {
  if (isTurned(rows, layout, fit)) return TURNED;
  return adviceOnJoinedTables(layout, fit) ?? adviceOnSplitAnswers(layout, fit);
}

function isTurned(rows: Row[], { answers }: Layout, fit: Fit): boolean {
  const labelsItsAnswer = ({ cells }: Row): boolean =>
    cells.filter(namesChallenge).length === 1 && cells.some(isPlainlyAnswer);
  const isMixed = answers.length > 0 && answers.every((column) => runsDown(column, fit));
  return isMixed || rows.filter(labelsItsAnswer).length > 1;
}

function adviceOnJoinedTables({ header }: Layout, { pupils }: Fit): string | undefined {
  const width = header.length || pupils[0]?.cells.length;
  const doubled = pupils.find(
    ({ cells }) => cells.length === 2 * width - 1 && cells.slice(width).some(hasSeveralJumps),
  );
  if (doubled) {
    return `Row ${doubled.number} seems to be two rows run together. Start a new line where the second pupil begins.`;
  }
  const isAnotherHeader = ({ cells }: Row): boolean =>
    cells.some((cell) => cell && header.includes(cell)) && !cells.some(isPlainlyAnswer);
  const second = pupils.find(isAnotherHeader);
  return (
    second &&
    `Row ${second.number} seems to begin a table with other columns. Mark that one on its own.`
  );
}

function adviceOnSplitAnswers({ header }: Layout, { pupils, evidence }: Fit): string | undefined {
  const isRestOfAnswer = (cell: string): boolean => isPlainlyAnswer(cell) && !evidence.plays(cell);
  const isTooLong = ({ cells }: Row): boolean =>
    header.length > 0 && cells.slice(header.length).some(isRestOfAnswer);
  const split =
    pupils.find(isTooLong) ??
    pupils.slice(0, PUPILS_TO_JUDGE_BY).find((row) => hasOneJumpToACell(row, evidence));
  return (
    split &&
    `Row ${split.number} seems to have an answer in several cells. All its jumps belong in one. In a CSV file, put it in quotation marks.`
  );
}

/** Whether a column solves one challenge after another, as one pupil's answers would. */
function runsDown(column: number, { pupils, evidence, puzzles }: Fit): boolean {
  const cells = cellsOf(pupils, column).slice(0, PUPILS_TO_JUDGE_BY);
  const solved = cells.flatMap(
    (cell) => puzzles.find((_, challenge) => evidence.solves(cell, challenge)) ?? [],
  );
  const timesSolved = solved.map((puzzle) => solved.filter((other) => other === puzzle).length);
  // One pupil may have put an answer in the wrong place.
  return solved.length > 1 && 2 * Math.max(...timesSolved) <= solved.length;
}

function hasOneJumpToACell({ cells }: Row, evidence: Evidence): boolean {
  const jumps = cells.filter(isPlainlyAnswer);
  const [first, second] = jumps;
  return (
    jumps.length > 2 &&
    !jumps.some((cell) => evidence.plays(cell)) &&
    evidence.plays(`${first}, ${second}`)
  );
}
