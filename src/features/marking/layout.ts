// Works out where the pupils start, and which columns hold names and which answers.
import { type CellKind, isPlainlyAnswer, kindOf, numbersIn } from './cells.js';
import type { Row } from './rows.js';

const NAME_WORD =
  /name|\b(nom|nome|nombres?|naam)\b|pr[eé]nom|apellido|sobrenome|cognome|apelido|pupil|student|sch[uü]ler|[eé]l[eè]ve|alumn|alun[oa]/i;
/** A class or a teacher has a name too. */
const NOT_A_PUPIL =
  /\b(class|klasse|clase|turma|gr(ou|u)p|team|school|schul|escuela|escola|teacher|lehr|enseignant|profess?[eo]u?r|parent|guardian)|[eé]cole\b/i;
/** `Name and class`, `Name (as in class)` */
const JOINING = /\s(and|und|et|y|e)\s|[,&/(]/i;
/** A quiz follows each question with `… [Score]` and `… [Feedback]`, in its own language. */
const QUIZ_SUFFIX = /\s*\[[^[\]]{1,40}\]$/;
const CHALLENGE_WORD = /^(challenge|puzzle|aufgabe|r[aä]tsel|d[eé]fi|reto|desaf[ií]o)\W*\d+\W*$/i;

/** Columns are given by their index. */
export interface Layout {
  /** Empty if the table has none. */
  header: string[];
  isHeaderDoubtful: boolean;
  /** The number of the first pupil's row. */
  firstRow: number;
  columns: number[];
  answers: number[];
  names: number[];
}

export function findLayout(rows: Row[]): Layout {
  const width = Math.max(0, ...rows.map(({ cells }) => lastFilled(cells) + 1));
  const columns = Array.from({ length: width }, (_, column) => column);
  const withJumps = columns.filter((column) => holdsAnswers(rows, column));
  const { header, pupils } = splitAtHeader(rows, withJumps);

  // A challenge that nobody has answered still has a header like the others'.
  const stems = withJumps.map((column) => stemOf(header[column])).filter(Boolean);
  const isAnswers = (column: number): boolean =>
    CHALLENGE_WORD.test(header[column] ?? '') ||
    stems.includes(stemOf(header[column])) ||
    (holdsAnswers(pupils, column) && !isOddlyNamed(header, pupils, column));
  const answers = columns.filter(isAnswers);
  const others = columns.filter((column) => !answers.includes(column));
  const names = findNames(header, pupils, others, answers[0] ?? width);
  // Such a row could also be a pupil who wrote only remarks.
  const isHeaderDoubtful =
    header.length > 0 && !header.some(isNameHeader) && !answers.some((at) => stemOf(header[at]));
  const firstRow = pupils[0]?.number ?? Infinity;
  return { header, isHeaderDoubtful, firstRow, columns, answers, names };
}

/** Whether the challenges are named down a column, where they belong along a row. */
export function hasChallengesDown(rows: Row[]): boolean {
  const labelsIn = ({ cells }: Row): number =>
    cells.filter((cell) => CHALLENGE_WORD.test(cell)).length;
  return rows.filter((row) => labelsIn(row) === 1 && row.cells.some(isPlainlyAnswer)).length > 1;
}

export function cellsOf(rows: Row[], column: number): string[] {
  return rows.map(({ cells }) => cells[column]).filter(Boolean);
}

function lastFilled(cells: string[]): number {
  return cells.map(Boolean).lastIndexOf(true);
}

function shareOf(kind: CellKind, cells: string[]): number {
  return cells.filter((cell) => kindOf(cell) === kind).length / (cells.length || 1);
}

/** Many in a class may have written "no idea". */
function holdsAnswers(rows: Row[], column: number): boolean {
  return shareOf('answer', cellsOf(rows, column)) >= 1 / 4;
}

/** Pupils may go by labels such as `1-2`, which look like one jump. */
function isOddlyNamed(header: string[], pupils: Row[], column: number): boolean {
  const isShort = (cell: string): boolean => !/\d\D+\d+\D+\d/.test(cell);
  return NAME_WORD.test(header[column] ?? '') && cellsOf(pupils, column).every(isShort);
}

/** A numbered header without its numbers. */
function stemOf(header = ''): string | undefined {
  return numbersIn(header).length ? header.replace(/\d+/g, '#').toLowerCase() : undefined;
}

/** Above the first answer there may be titles, a header, and pupils who answered nothing. */
function splitAtHeader(rows: Row[], answers: number[]): { header: string[]; pupils: Row[] } {
  const first = rows.findIndex(({ cells }) => answers.some((at) => isPlainlyAnswer(cells[at])));
  const above = rows.slice(0, first < 0 ? 1 : first);
  const scores = above.map(({ cells }) => headerScore(cells, answers));
  const best = Math.max(0, ...scores);
  if (best) {
    const at = scores.indexOf(best);
    return { header: rows[at].cells, pupils: rows.slice(at + 1) };
  }
  // A title is narrower than the table, or has an empty row under it.
  const isTitle = ({ number, cells }: Row, i: number): boolean =>
    cells.length <= answers[0] || rows[i + 1]?.number > number + 1;
  return { header: [], pupils: rows.slice(above.map(isTitle).lastIndexOf(true) + 1) };
}

/** 0 for a row that cannot be the header. */
function headerScore(cells: string[], answers: number[]): number {
  const labels = answers.map((column) => cells[column]).filter(Boolean);
  const numbered = labels.filter((label) => numbersIn(label).length);
  const namesPupils = cells.some(isNameHeader);
  const isLabelled = labels.length === answers.length && new Set(labels).size === labels.length;
  if (!isLabelled && !(labels.length && namesPupils)) return 0;
  return cells.filter(Boolean).length + numbered.length + (namesPupils ? 1 : 0);
}

/** `First name` or `Pupil`, but not a placeholder such as `Pupil A` or `Student 12`. */
function isNameHeader(cell: string): boolean {
  return NAME_WORD.test(cell) && !/\d|\s\p{L}$/u.test(cell);
}

/** `7B`, `10 c` */
function isClass(cell: string): boolean {
  return /^\d+\W?\p{L}{1,2}$/u.test(cell);
}

/** Whether a column's header says that it holds something other than the pupil's own name. */
function isAboutOthers(header: string[], column: number): boolean {
  const label = header[column] ?? '';
  const question = label.replace(QUIZ_SUFFIX, '');
  if (question !== label && header.includes(question)) return true;
  return NOT_A_PUPIL.test(label) && !JOINING.test(label);
}

/** The columns that best tell who a pupil is. Two are a first and a last name. */
function findNames(
  header: string[],
  pupils: Row[],
  columns: number[],
  firstAnswer: number,
): number[] {
  const used = columns.filter((column) => cellsOf(pupils, column).length);
  const filled = used.filter((column) => !isAboutOthers(header, column));
  const mostly = (kind: CellKind): number[] =>
    filled.filter((at) => shareOf(kind, cellsOf(pupils, at)) > 1 / 2);
  const [texts, emails, times] = [mostly('text'), mostly('email'), mostly('time')];
  const headed = filled.filter((at) => NAME_WORD.test(header[at] ?? '') && !emails.includes(at));
  const choices = [
    headed.filter((at) => texts.includes(at)),
    headed,
    texts.filter((at) => at < firstAnswer && !cellsOf(pupils, at).every(isClass)).slice(0, 2),
    texts.slice(0, 1),
    emails.slice(0, 1),
    filled.filter((at) => !times.includes(at)).slice(0, 1),
    // Teams may answer together.
    used.filter((at) => !filled.includes(at)).slice(0, 1),
  ];
  return choices.find((choice) => choice.length) ?? [];
}
