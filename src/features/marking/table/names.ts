// Finds the column that says who each pupil is.

import { type CellKind, kindOf } from './cells.js';
import { type Row, cellsOf } from './rows.js';

const NAME_WORD =
  /name|\b(nom|nome|nombres?|naam)\b|pr[eé]nom|apellido|sobrenome|cognome|apelido|pupil|student|sch[uü]ler|[eé]l[eè]ve|alumn|alun[oa]/i;
const FIRST_NAME = /(first|given|fore|vor)\W?name|pr[eé]nom|^nom(bre|e)s?$/i;
const LAST_NAME =
  /(last|family|sur|nach|familien)\W?name|^nom( de famille)?$|apellido|sobrenome|cognome|apelido/i;
/** A header that asks for a name outright, and not for a pupil's comments or number. */
const OUTRIGHT = /\bname\b|\bnom(e|bre)?\b|naam|^\W*\p{L}+\W*$/iu;
/** A class or a teacher has a name too, and an account has a user name. */
const NOT_A_PUPIL =
  /\b(class|klasse|clase|turma|gr(ou|u)p|team|school|schul|escuela|escola|teacher|lehr|enseignant|profess?[eo]u?r|parent|guardian|user|benutzer|login|file)|[eé]cole\b/i;
/** `Name and class`, `Name (as in class)` */
const JOINING = /\s(and|und|et|y|e)\s|[,&/(]/i;
/** A quiz follows each question with `… [Score]` and `… [Feedback]`, in its own language. */
const QUIZ_SUFFIX = /\s*\[[^[\]]{1,40}\]$/;

/** `First name` or `Pupil`, but not a placeholder such as `Pupil A` or `Student 12`. */
export function isNameHeader(cell: string): boolean {
  return NAME_WORD.test(cell) && !/\d|\s\p{L}$/u.test(cell);
}

/** One of these columns, or two that are the halves of one name. */
export function findNames(header: string[], pupils: Row[], columns: number[]): number[] {
  const labelOf = (column: number): string => header[column] ?? '';
  const used = columns.filter((column) => cellsOf(pupils, column).length);
  const own = used.filter((column) => !isAboutOthers(header, column));
  const mostly = (kind: CellKind): number[] =>
    own.filter((column) => shareOf(kind, cellsOf(pupils, column)) > 1 / 2);
  const [emails, times] = [mostly('email'), mostly('time')];
  const texts = mostly('text').filter((column) => !cellsOf(pupils, column).every(isClass));
  const headed = own.filter(
    (column) => NAME_WORD.test(labelOf(column)) && !emails.includes(column),
  );

  const halves = [FIRST_NAME, LAST_NAME].flatMap(
    (half) => headed.find((column) => half.test(labelOf(column))) ?? [],
  );
  if (new Set(halves).size === 2) return halves;

  const distinct = (column: number): number => new Set(cellsOf(pupils, column)).size;
  const [first, second] = texts;
  const isOneWord = (column: number): boolean =>
    cellsOf(pupils, column).every((cell) => !cell.includes(' '));
  const needsSecond = !header.length && second === first + 1 && distinct(first) < pupils.length;
  if (needsSecond && isOneWord(first) && isOneWord(second)) return [first, second];

  const outright = headed.filter((column) => OUTRIGHT.test(labelOf(column)));
  const likeliest = [
    outright.filter((column) => texts.includes(column)),
    outright,
    texts.filter((column) => 2 * distinct(column) > pupils.length).slice(0, 1),
    emails,
    own.filter((column) => !times.includes(column)),
    // Teams may answer together.
    used.filter((column) => !own.includes(column)),
  ].find((choice) => choice.length);
  // A form has a Name of its own, which is empty or "anonymous" unless pupils have signed in.
  return likeliest?.sort((a, b) => distinct(b) - distinct(a)).slice(0, 1) ?? [];
}

function shareOf(kind: CellKind, cells: string[]): number {
  return cells.filter((cell) => kindOf(cell) === kind).length / (cells.length || 1);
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
