// Tables of a shape that cannot be marked. Each gets advice, and no marks.

import { hasSeveralJumps, isPlainlyAnswer } from './cells.js';
import type { Evidence } from './evidence.js';
import { type Layout, namesChallenge } from './layout.js';
import type { Fit } from './matching.js';
import { isNameHeader } from './names.js';
import { type Row, cellsOf } from './rows.js';

const PUPILS_TO_JUDGE_BY = 12;
const WANTED = 'Each pupil needs one row, and each challenge one column.';

export function adviceOnShape(rows: Row[], layout: Layout, fit: Fit): string | undefined {
  const { header, answers, names } = layout;
  const { pupils, evidence } = fit;
  const hasChallengesDown =
    rows.filter(
      ({ cells }) => cells.filter(namesChallenge).length === 1 && cells.some(isPlainlyAnswer),
    ).length > 1;
  const isMixed = answers.length > 0 && answers.every((column) => runsDown(column, fit));
  const pupilNames = cellsOf(pupils, names[0]);
  const namesRepeat = 3 * new Set(pupilNames).size <= 2 * pupilNames.length;
  if (answers.length === 1 && namesRepeat && (hasChallengesDown || isMixed)) {
    return `The table seems to have a row for each answer. ${WANTED}`;
  }
  if (hasChallengesDown || isMixed) {
    return `The table seems to be turned round. ${WANTED} In your spreadsheet, copy it and use Paste Special, Transpose.`;
  }

  const spills = ({ cells }: Row): boolean => cells.slice(header.length).some(isPlainlyAnswer);
  const long = header.length > 0 && pupils.find(spills);
  const split = pupils.slice(0, PUPILS_TO_JUDGE_BY).find((row) => hasOneJumpToACell(row, evidence));
  if (long && split) {
    return `Row ${long.number} has more cells than the header, so its answers seem to be split at their commas. Put each answer in quotation marks, or paste the cells from a spreadsheet.`;
  }
  if (split) {
    return `Row ${split.number} seems to have one jump to a cell. All the jumps of an answer belong in one cell.`;
  }
  const { length: width } = header.length ? header : (pupils[0]?.cells ?? []);
  const doubled = pupils.find(
    ({ cells }) => cells.length === 2 * width - 1 && cells.slice(width).some(hasSeveralJumps),
  );
  if (doubled)
    return `Row ${doubled.number} seems to be two rows run together. Start a new line where the second pupil begins.`;
  const second =
    header.length > 0 &&
    pupils.find(
      ({ cells }) =>
        cells.some(isNameHeader) &&
        cells.some((cell) => cell && header.includes(cell)) &&
        !cells.some(isPlainlyAnswer),
    );
  return second
    ? `Row ${second.number} seems to begin a table with other columns. Mark that one on its own.`
    : undefined;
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
