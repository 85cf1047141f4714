import type { Work } from '../../core/work.js';
import { oneLine, sampleOf } from './cells.js';
import {
  doubtOfShape,
  doubtsOfColumn,
  doubtsOfHeader,
  doubtsOfMarks,
  doubtsOfUnmarked,
} from './doubts.js';
import { type Layout, cellsOf, findLayout } from './layout.js';
import { MAX_ANSWERS, TableError } from './limits.js';
import { type Mark, markAnswer } from './mark-answer.js';
import { Fit, matchChallenges } from './matching.js';
import type { Corrections, Role } from './roles.js';
import { type Row, readRows } from './rows.js';

const ROWS_TO_START_AT = 12;

export interface Pupil {
  name: string;
  /** One for each of the table's `challenges`. */
  marks: Mark[];
}

export interface Column {
  index: number;
  letter: string;
  header: string;
  /** The start of its first pupil's cell. */
  sample: string;
  role: Role;
  hasAnswers: boolean;
}

export interface MarkedTable {
  /** The index of each challenge that has a column. */
  challenges: number[];
  pupils: Pupil[];
  columns: Column[];
  firstRow: number;
  /** The rows that the teacher may choose as the first pupil's. */
  topRows: { number: number; sample: string }[];
  doubts: string[];
}

/** Marks the text of a table against a sheet's puzzles. Throws a `TableError` if it cannot. */
export function* markTable(
  text: string,
  puzzles: string[],
  corrections: Corrections = {},
): Work<MarkedTable> {
  const rows = readRows(text);
  if (!rows.length) throw new TableError('The table is empty.');
  const layout = findLayout(rows);
  const firstRow = corrections.firstRow ?? layout.firstRow;
  const pupilRows = rows.filter(({ number }) => number >= firstRow);
  const fit = new Fit(pupilRows, puzzles);
  // A correction may have been made for a longer sheet.
  const roles = Object.assign(yield* guessRoles(layout, fit), corrections.roles).map((role) =>
    typeof role === 'number' && role >= puzzles.length ? 'ignore' : role,
  );
  const challenges = [...puzzles.keys()].filter((challenge) => roles.includes(challenge));
  if (pupilRows.length * challenges.length > MAX_ANSWERS) {
    const most = MAX_ANSWERS.toLocaleString('en');
    throw new TableError(`The table has over ${most} answers. Mark it in parts.`);
  }

  const pupils: Pupil[] = [];
  for (const { number, cells } of pupilRows) {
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
    topRows: rows
      .filter(({ number }, i) => i < ROWS_TO_START_AT || number === firstRow)
      .map(({ number, cells }) => ({ number, sample: sampleOf(cells.join(' ')) })),
    // A table of the wrong shape raises every other doubt too, and those would only mislead.
    doubts: doubtOfShape(rows, layout, fit) ?? [
      ...doubtsOfMarks(pupils, challenges),
      ...(corrections.firstRow ? [] : doubtsOfHeader(layout)),
      ...doubtsOfUnmarked(columns),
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
