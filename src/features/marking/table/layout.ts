// Works out which rows are pupils, and which columns hold their answers.

import { hasSeveralJumps, isPlainlyAnswer, numbersIn } from './cells.js';
import type { Evidence } from './evidence.js';
import { type Row, cellsOf } from './rows.js';

const CHALLENGE_WORD = /^(challenge|puzzle|aufgabe|r[aä]tsel|d[eé]fi|reto|desaf[ií]o)\W*\d+\W*$/i;
const SUM_WORD =
  /^(total|sum|summe|gesamt|average|mean|durchschnitt|moyenne|promedio|m[eé]dia)s?\W*$/i;

/** Columns are given by their index. */
export interface Layout {
  /** Empty if the table has none. */
  header: string[];
  /** The number of the first pupil's row. */
  firstRow: number;
  columns: number[];
  answers: number[];
  /** Those with a header like that of a column of answers: `Q2` beside `Q1`. */
  headedAlike: number[];
}

export function findLayout(rows: Row[], evidence: Evidence): Layout {
  const width = Math.max(0, ...rows.map(({ cells }) => lastFilled(cells) + 1));
  const columns = Array.from({ length: width }, (_, column) => column);
  const proven = columns.filter((column) => holdsAnswers(cellsOf(rows, column), evidence));
  // Answers to another sheet do not play, but they still show where the header ends.
  const likely = proven.length
    ? proven
    : columns.filter((column) => cellsOf(rows, column).some(isPlainlyAnswer));
  const { header, below } = splitAtHeader(rows, likely, evidence);
  const pupils = below.filter((row) => isPupil(row, header));

  // A challenge that nobody has solved still has a header like the others'.
  const stems = proven.map((column) => stemOf(header[column])).filter(Boolean);
  const headedAlike = columns.filter((column) => stems.includes(stemOf(header[column])));
  const isLikeTheOthers = (column: number): boolean => {
    if (!headedAlike.includes(column)) return false;
    const cells = cellsOf(pupils, column);
    return !cells.length || evidence.sample(cells).some((cell) => evidence.attempts(cell));
  };
  const answers = columns.filter(
    (column) =>
      proven.includes(column) || namesChallenge(header[column]) || isLikeTheOthers(column),
  );
  const firstRow = pupils[0]?.number ?? Infinity;
  return { header, firstRow, columns, answers, headedAlike };
}

/** `Challenge 2` */
export function namesChallenge(cell = ''): boolean {
  return CHALLENGE_WORD.test(cell);
}

/** False for a row of sums, and for the header or title of a second table. */
export function isPupil({ cells }: Row, header: string[]): boolean {
  const filled = cells.filter(Boolean);
  const isSum = SUM_WORD.test(filled[0]) && !filled.some(hasSeveralJumps);
  return !isSum && `${filled}` !== `${header.filter(Boolean)}`;
}

function lastFilled(cells: string[]): number {
  return cells.map(Boolean).lastIndexOf(true);
}

/** One solution is proof. Without one, half of what looks like jumps must play. */
function holdsAnswers(cells: string[], evidence: Evidence): boolean {
  const sample = evidence.sample(cells);
  if (sample.some((cell) => evidence.solvesAny(cell))) return true;
  const playing = sample.filter((cell) => isPlainlyAnswer(cell) && evidence.plays(cell));
  return playing.length > 0 && 2 * playing.length >= sample.filter(isPlainlyAnswer).length;
}

/** A numbered header without its numbers. */
function stemOf(header = ''): string | undefined {
  return numbersIn(header).length ? header.replace(/\d+/g, '#').toLowerCase() : undefined;
}

/** Above the first answer there may be titles, a header, and pupils who answered nothing. */
function splitAtHeader(
  rows: Row[],
  answers: number[],
  evidence: Evidence,
): { header: string[]; below: Row[] } {
  const isAnswer = (cell = ''): boolean =>
    hasSeveralJumps(cell) ||
    evidence.solvesAny(cell) ||
    (isPlainlyAnswer(cell) && evidence.plays(cell));
  const first = rows.findIndex(({ cells }) => answers.some((at) => isAnswer(cells[at])));
  const above = rows.slice(0, first < 0 ? 1 : first);
  const scores = above.map(({ cells }) => headerScore(cells, answers));
  const best = Math.max(0, ...scores);
  if (best) {
    const at = scores.indexOf(best);
    return { header: rows[at].cells, below: rows.slice(at + 1) };
  }
  // A title is narrower than the table, or has an empty row under it.
  const isTitle = ({ number, cells }: Row, i: number): boolean =>
    cells.length <= answers.at(-1)! || rows[i + 1]?.number > number + 1;
  return { header: [], below: rows.slice(above.map(isTitle).lastIndexOf(true) + 1) };
}

/** 0 for a row that cannot be the header. */
function headerScore(cells: string[], answers: number[]): number {
  const labels = answers
    .map((column) => cells[column])
    .filter((cell) => cell && !isPlainlyAnswer(cell));
  const numbered = labels.filter((label) => numbersIn(label).length);
  if (labels.length < answers.length && numbered.length < 2) return 0;
  return cells.filter(Boolean).length + numbered.length;
}
