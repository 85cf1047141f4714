import Papa, { type ParseOptions, type Parsed } from 'papaparse';
import { kindOf } from './cells.js';
import { MAX_COLUMNS, MAX_ROWS, TableError, checkSize } from './limits.js';

/** Excel's first line for naming the separator: `sep=;` */
const SEPARATOR_LINE = /^"?sep=(.)"?.*\n/i;
const SEPARATORS = ['\t', ';', ',', '|'];
const ROWS_TO_JUDGE_BY = 40;

export interface Row {
  /** As a spreadsheet would number it. */
  number: number;
  cells: string[];
}

/** The rows that hold anything. */
export function readRows(table: string): Row[] {
  checkSize(new TextEncoder().encode(table).length);
  const whole = table.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const text = whole.replace(SEPARATOR_LINE, '');
  const { data, errors } = parse(text, SEPARATOR_LINE.exec(whole)?.[1] ?? separatorOf(text));
  if (errors.length) {
    // Reading on would run several pupils together.
    throw new TableError(
      `Row ${errors[0].row + 1} has a quotation mark (") out of place. Remove it, and try again.`,
    );
  }
  const rows = data
    .map((cells, index) => ({ number: index + 1, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some(Boolean));
  if (rows.length > MAX_ROWS) {
    throw new TableError(`The table has over ${MAX_ROWS} rows. Mark it in parts.`);
  }
  if (rows.some(({ cells }) => cells.slice(MAX_COLUMNS).some(Boolean))) {
    throw new TableError(`The table has over ${MAX_COLUMNS} columns. Leave some out.`);
  }
  return rows;
}

function parse(text: string, delimiter: string, options?: ParseOptions): Parsed {
  return Papa.parse(quoteStrayMarks(text, delimiter), { delimiter, newline: '\n', ...options });
}

/** Spreadsheets copy `"Bo" Smith` as it stands, which Papa would take for a broken quoted cell. */
function quoteStrayMarks(text: string, separator: string): string {
  const isTab = separator === '\t';
  const ends = `\\n\\u${separator.charCodeAt(0).toString(16).padStart(4, '0')}`;
  // Nobody types a tab into an answer, so two marks with a tab between them are not a pair.
  const inside = isTab ? '[^"\\t]*' : '[^"]*';
  const cells = new RegExp(`("${inside}(?:""${inside})*") *(?![^${ends}])|[^${ends}]+`, 'g');
  return text.replace(cells, (cell, quoted?: string) => {
    if (quoted || !cell.startsWith('"')) return quoted ?? cell;
    // In a CSV file, there is no telling where a cell with an unclosed mark ends.
    const isClosed = cell.match(/"/g)!.length % 2 === 0;
    return isTab || isClosed ? `"${cell.replaceAll('"', '""')}"` : cell;
  });
}

/** Papa's own guess goes for the most columns, which the commas inside answers would win. */
function separatorOf(text: string): string {
  const scores = SEPARATORS.map((separator) => {
    const { data } = parse(text, separator, { skipEmptyLines: 'greedy' });
    const rows = data.slice(0, ROWS_TO_JUDGE_BY);
    const parted = rows.filter((cells) => cells.length > 1);
    // Nobody types a tab into an answer.
    if (separator === '\t' && parted.length > rows.length / 2) return Infinity;
    return countAlike(parted) + parted.filter(hasCellBesideAnswers).length;
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))];
}

/** How many rows have the commonest length. */
function countAlike(rows: string[][]): number {
  return Math.max(0, ...rows.map((a) => rows.filter((b) => a.length === b.length).length));
}

/** The wrong separator leaves a pupil's name stuck to their first jump. */
function hasCellBesideAnswers(cells: string[]): boolean {
  return cells.some((cell) => !['answer', 'empty'].includes(kindOf(cell.trim())));
}
