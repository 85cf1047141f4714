import type { Work } from '../../../core/work.js';
import { TableError, checkClassSize } from '../limits.js';
import { type Mark, type Marks, type Pupil, numberNamesakes } from '../marks.js';
import { Replayer } from '../replay.js';
import { kindOf, oneLine, sampleOf } from './cells.js';
import type { Corrections } from './corrections.js';
import { doubtsOfTable } from './doubts.js';
import { Evidence } from './evidence.js';
import { type Layout, findLayout, isPupil } from './layout.js';
import { Fit, matchChallenges } from './matching.js';
import { type Row, cellsOf, readRows } from './rows.js';
import { adviceOnShape } from './shape.js';

const ROWS_TO_START_AT = 12;
const SAMPLES_OF_A_COLUMN = 3;

export interface Column {
  index: number;
  letter: string;
  header: string;
  /** The start of a few different cells. */
  samples: string[];
  /** The index of the challenge that it is marked as. */
  challenge: number | null;
  hasAnswers: boolean;
  mayHoldNames: boolean;
}

export interface RowSample {
  number: number;
  sample: string;
}

export interface MarkedTable extends Marks {
  columns: Column[];
  /** The columns that make up a name. While there are none, a pupil goes by the row's number. */
  names: number[];
  firstRow: number;
  /** The rows that the teacher may choose as the first pupil's. */
  topRows: RowSample[];
  /** Titles, headers and sums. */
  skippedRows: RowSample[];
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
  const pupilRows = rows.filter(
    (row) => row.number === firstRow || (row.number > firstRow && isPupil(row, layout.header)),
  );
  const fit = new Fit(pupilRows, evidence);
  const advice = adviceOnShape(rows, layout, fit);
  const match = yield* matchChallenges(layout, fit);
  const columns = describeColumns(layout, pupilRows, (column) => {
    const guess = match[layout.answers.indexOf(column)];
    const { [column]: challenge = guess ?? null } = corrections.challenges ?? {};
    // A correction may have been made for a longer sheet.
    return challenge !== null && challenge < puzzles.length ? challenge : null;
  });
  const names = nameColumns(columns, corrections.names);
  const marked = [...puzzles.keys()].flatMap(
    (i) => columns.find(({ challenge }) => challenge === i) ?? [],
  );
  const challenges = marked.map(({ challenge }) => challenge!);
  checkClassSize(pupilRows.length, challenges.length);

  const replayer = new Replayer();
  const pupils: Pupil[] = [];
  const canMark = challenges.length > 0 && (!advice || !!corrections.challenges);
  for (const { number, cells } of canMark ? pupilRows : []) {
    const name = oneLine(names.map((column) => cells[column]).join(' ')) || `Row ${number}`;
    const marks: Mark[] = [];
    for (const { index, challenge } of marked)
      marks.push(yield* replayer.markTyped(puzzles[challenge!], cells[index]));
    pupils.push({ name, marks });
    yield;
  }
  const namesakes = numberNamesakes(pupils);
  return {
    challenges,
    pupils,
    columns,
    names,
    firstRow,
    skippedRows: rows.filter((row) => !pupilRows.includes(row)).map(sampleOfRow),
    topRows: rows
      .filter(({ number }, i) => i < ROWS_TO_START_AT || number === firstRow)
      .map(sampleOfRow),
    // A table of the wrong shape raises every other doubt too, and those would only mislead.
    doubts: advice ? [advice] : [...doubtsOfTable(pupils, columns, layout, fit), ...namesakes],
  };
}

/** No heading shows whose name a column holds, so among several only the teacher can choose. */
function nameColumns(columns: Column[], chosen: number[] | undefined): number[] {
  const possible = columns.filter(({ mayHoldNames }) => mayHoldNames).map(({ index }) => index);
  if (chosen) return possible.filter((column) => chosen.includes(column));
  return possible.length === 1 ? possible : [];
}

/** Empty columns are left out. */
function describeColumns(
  layout: Layout,
  pupils: Row[],
  challengeOf: (column: number) => number | null,
): Column[] {
  return layout.columns
    .map((index) => {
      const cells = [...new Set(cellsOf(pupils, index))];
      const challenge = challengeOf(index);
      const hasAnswers = layout.answers.includes(index);
      return {
        index,
        letter: letterOf(index),
        header: sampleOf(layout.header[index]),
        samples: cells.slice(0, SAMPLES_OF_A_COLUMN).map((cell) => sampleOf(cell)),
        challenge,
        hasAnswers,
        mayHoldNames:
          challenge === null && !hasAnswers && cells.some((cell) => kindOf(cell) !== 'time'),
      };
    })
    .filter(({ header, samples }) => header || samples.length);
}

function sampleOfRow({ number, cells }: Row): RowSample {
  return { number, sample: sampleOf(cells.join(' ')) };
}

/** A spreadsheet's name for a column: A to Z, then AA. */
function letterOf(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : letterOf(Math.floor(index / 26) - 1) + last;
}
