import type { Work } from '../../../core/work.js';
import { TableError, checkClassSize } from '../limits.js';
import type { Marks, Pupil } from '../marks.js';
import { oneLine, sampleOf } from './cells.js';
import {
  doubtsOfColumn,
  doubtsOfHeader,
  doubtsOfMarks,
  doubtsOfUnmarked,
  doubtsOfUnused,
} from './doubts.js';
import { Evidence } from './evidence.js';
import { type Layout, findLayout, isPupil } from './layout.js';
import { markAnswer } from './mark-answer.js';
import { Fit, matchChallenges } from './matching.js';
import type { Corrections, Role } from './roles.js';
import { type Row, cellsOf, readRows } from './rows.js';
import { adviceOnShape } from './shape.js';

const ROWS_TO_START_AT = 12;

export interface Column {
  index: number;
  letter: string;
  header: string;
  /** The start of its first pupil's cell. */
  sample: string;
  role: Role;
  hasAnswers: boolean;
}

export interface MarkedTable extends Marks {
  columns: Column[];
  firstRow: number;
  /** The rows that the teacher may choose as the first pupil's. */
  topRows: { number: number; sample: string }[];
  /** The numbers of the rows from there on that are no pupils. */
  skippedRows: number[];
}

/** Marks the text of a table against a sheet's puzzles. Throws a `TableError` if it cannot. */
export function* markTable(
  text: string,
  puzzles: string[],
  corrections: Corrections = {},
): Work<MarkedTable> {
  const rows = readRows(text);
  if (!rows.length) throw new TableError('The table is empty.');
  const evidence = new Evidence(puzzles);
  const layout = findLayout(rows, evidence);
  const firstRow = corrections.firstRow ?? layout.firstRow;
  const below = rows.filter(({ number }) => number >= firstRow);
  const pupilRows = below.filter((row) => row.number === firstRow || isPupil(row, layout.header));
  const fit = new Fit(pupilRows, evidence);
  const advice = adviceOnShape(rows, layout, fit);
  // A correction may have been made for a longer sheet.
  const roles = Object.assign(yield* guessRoles(layout, fit), corrections.roles).map((role) =>
    typeof role === 'number' && role >= puzzles.length ? 'ignore' : role,
  );
  const challenges = [...puzzles.keys()].filter((challenge) => roles.includes(challenge));
  checkClassSize(pupilRows.length, challenges.length);

  const pupils: Pupil[] = [];
  const canMark = challenges.length > 0 && (!advice || !!corrections.roles);
  for (const { number, cells } of canMark ? pupilRows : []) {
    pupils.push({
      name: oneLine(cells.filter((_, at) => roles[at] === 'name').join(' ')) || `Row ${number}`,
      marks: challenges.map((index) => markAnswer(puzzles[index], cells[roles.indexOf(index)])),
    });
    yield;
  }
  const columns = describeColumns(layout, pupilRows, roles);
  return {
    challenges,
    pupils,
    columns,
    firstRow,
    skippedRows: below.filter((row) => !pupilRows.includes(row)).map(({ number }) => number),
    topRows: rows
      .filter(({ number }, i) => i < ROWS_TO_START_AT || number === firstRow)
      .map(({ number, cells }) => ({ number, sample: sampleOf(cells.join(' ')) })),
    // A table of the wrong shape raises every other doubt too, and those would only mislead.
    doubts: advice
      ? [advice]
      : [
          ...doubtsOfMarks(pupils, challenges),
          ...(corrections.firstRow ? [] : doubtsOfHeader(layout)),
          ...doubtsOfUnmarked(columns),
          ...(challenges.length < puzzles.length ? doubtsOfUnused(columns, layout) : []),
          ...columns.flatMap((column) => doubtsOfColumn(column, fit)),
        ],
  };
}

function* guessRoles(layout: Layout, fit: Fit): Work<Role[]> {
  const match = yield* matchChallenges(layout, fit);
  return layout.columns.map((column) =>
    layout.names.includes(column) ? 'name' : (match[layout.answers.indexOf(column)] ?? 'ignore'),
  );
}

/** Empty columns are left out. */
function describeColumns(layout: Layout, pupils: Row[], roles: Role[]): Column[] {
  return layout.columns
    .map((index) => ({
      index,
      letter: letterOf(index),
      header: sampleOf(layout.header[index]),
      sample: sampleOf(cellsOf(pupils, index)[0]),
      role: roles[index],
      hasAnswers: layout.answers.includes(index),
    }))
    .filter(({ header, sample }) => header || sample);
}

/** A spreadsheet's name for a column: A to Z, then AA. */
function letterOf(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : letterOf(Math.floor(index / 26) - 1) + last;
}
