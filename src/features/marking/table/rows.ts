import { MAX_COLUMNS, TableError, checkClassSize, checkSize } from '../limits.js';
import { kindOf } from './cells.js';
import Papa, { type ParseOptions, type Parsed } from 'papaparse';

/** Excel's first line for naming the separator: `sep=;` */
const SEPARATOR_LINE = /^"?sep=(.)"?.*\n/i;
const SEPARATORS = ['\t', ';', ',', '|'];
const ROWS_TO_JUDGE_BY = 40;
/** Titles, headers and sums. */
const ROWS_BESIDE_PUPILS = 50;
const CODE_FENCE = /^ *(```|~~~)\w* *$/gm;
const NAME_AND_COLON = /^([^\t,;:"]{1,60}): +/;

export interface Row {
  /** As a spreadsheet would number it. */
  number: number;
  cells: string[];
}

/** The rows that hold anything. */
export function readRows(table: string): Row[] {
  checkSize(new TextEncoder().encode(table).length);
  const whole = table
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replace(CODE_FENCE, '');
  const text = partAtColons(partTables(whole.replace(SEPARATOR_LINE, '')));
  const { data, errors } = parse(text, SEPARATOR_LINE.exec(whole)?.[1] ?? separatorOf(text));
  if (errors.length) {
    // Reading on would run several pupils together.
    throw new TableError(
      `Row ${errors[0].row + 1} has a quotation mark (") out of place. Remove it, and try again.`,
    );
  }
  const rows = data
    .map((cells, index) => ({ number: index + 1, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some((cell) => /[^\s:=-]/.test(cell)));
  checkClassSize(rows.length - ROWS_BESIDE_PUPILS, 0);
  if (rows.some(({ cells }) => cells.slice(MAX_COLUMNS).some(Boolean))) {
    throw new TableError(`The table has over ${MAX_COLUMNS} columns. Leave some out.`);
  }
  return rows;
}

export function cellsOf(rows: Row[], column: number): string[] {
  return rows.map(({ cells }) => cells[column]).filter(Boolean);
}

/** A table that is pasted after one with no last line end begins in that one's last row. */
function partTables(text: string): string {
  const header = text
    .split('\n', 3)
    .find(
      (line) =>
        line.split(/[\t,;]/).filter((cell) => /\p{L}/u.test(cell)).length > 1 &&
        kindOf(line) !== 'answer',
    );
  if (!header) return text;
  const pieces = text.split(header);
  return pieces
    .map((piece, i) => (i < pieces.length - 1 && /[^\n]$/.test(piece) ? `${piece}\n` : piece))
    .join(header);
}

/** Lines such as `Amy: 3-10, 8-3` are a table of two columns. */
function partAtColons(text: string): string {
  const lines = text.split('\n');
  const named = lines.filter((line) => NAME_AND_COLON.test(line) && kindOf(line) === 'answer');
  if (text.includes('\t') || 2 * named.length <= lines.filter((line) => line.trim()).length)
    return text;
  return lines.map((line) => line.replace(NAME_AND_COLON, '$1\t')).join('\n');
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
