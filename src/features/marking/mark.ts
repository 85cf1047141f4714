import { check } from '../../entries/engine.js';
import { isPlainlyAnswer, kindOf, numbersIn } from './cells.js';
import { cellsOf, findLayout, hasChallengesDown } from './layout.js';
import { MAX_ANSWERS, TableError } from './limits.js';
import { Fit, matchChallenges } from './matching.js';
import { readRows } from './rows.js';

const ROWS_TO_START_AT = 12;
const SAMPLE_LENGTH = 40;
/** `Jump 3: ` */
const STEP_PREFIX = /^\w+ \d+: /;
/** The engine's verdict has a message but no code. */
const NO_JUMPS = /^The text has no jumps/;

/**
 * Marks the text of a table against a sheet's puzzles. A column's role is `name`, `ignore`, or the
 * index of its challenge. The teacher's `corrections` are `{ firstRow, roles }`, with roles by column.
 */
export function markTable(text, puzzles, corrections = {}) {
  const rows = readRows(text);
  if (!rows.length) throw new TableError('The table is empty.');
  const layout = findLayout(rows);
  const firstRow = corrections.firstRow ?? layout.firstRow;
  const pupils = rows.filter(({ number }) => number >= firstRow);
  const fit = new Fit(pupils, puzzles);
  // A correction may have been made for a longer sheet.
  const roles = Object.assign(guessRoles(layout, fit), corrections.roles).map((role) =>
    role >= puzzles.length ? 'ignore' : role,
  );
  const challenges = [...puzzles.keys()].filter((challenge) => roles.includes(challenge));
  if (pupils.length * challenges.length > MAX_ANSWERS) {
    const most = MAX_ANSWERS.toLocaleString('en');
    throw new TableError(`The table has over ${most} answers. Mark it in parts.`);
  }

  const marked = pupils.map(({ number, cells }) => ({
    name: oneLine(cells.filter((_, at) => roles[at] === 'name').join(' ')) || `Row ${number}`,
    marks: challenges.map((index) => markAnswer(puzzles[index], cells[roles.indexOf(index)])),
  }));
  const columns = layout.columns
    .map((index) => ({
      index,
      letter: letterOf(index),
      header: sampleOf(layout.header[index]),
      sample: sampleOf(cellsOf(pupils, index)[0]),
      role: roles[index],
      hasAnswers: layout.answers.includes(index),
    }))
    .filter(({ header, sample }) => header || sample);
  return {
    challenges,
    pupils: marked,
    columns,
    firstRow,
    topRows: rows
      .filter(({ number }, i) => i < ROWS_TO_START_AT || number === firstRow)
      .map(({ number, cells }) => ({ number, sample: sampleOf(cells.join(' ')) })),
    doubts: doubtOfShape(rows, layout, fit) ?? [
      ...doubtsOfMarks(marked, challenges),
      ...(corrections.firstRow ? [] : doubtsOfHeader(layout)),
      ...doubtsOfUnmarked(columns),
      ...columns.flatMap((column) => doubtsOf(column, fit)),
    ],
  };
}

function guessRoles(layout, fit) {
  const match = matchChallenges(layout, fit);
  return layout.columns.map((column) =>
    layout.names.includes(column) ? 'name' : (match[layout.answers.indexOf(column)] ?? 'ignore'),
  );
}

/** `kind` is `blank`, `solved`, `unfinished`, `wrong` or `unread`. */
function markAnswer(puzzle, answer) {
  if (!answer) return { kind: 'blank' };
  try {
    const { solved, pegsLeft, moves, error } = check(puzzle, answer);
    if (!error) return { kind: solved ? 'solved' : 'unfinished', answer, pegsLeft, moves };
    const reason = error.message.replace(STEP_PREFIX, '');
    const hasJump = moves > 0 || (kindOf(answer) === 'answer' && !NO_JUMPS.test(reason));
    const kind = hasJump ? 'wrong' : 'unread';
    return { kind, answer, moves, step: error.step, reason };
  } catch (error) {
    if (error.code !== 'answerTooLong') throw error;
    return { kind: 'unread', answer: sampleOf(answer) };
  }
}

/** A table of the wrong shape raises every other doubt too, and those would only mislead. */
function doubtOfShape(rows, { header, answers }, fit) {
  const isTurned =
    hasChallengesDown(rows) || (answers.length > 0 && answers.every((at) => fit.runsDown(at)));
  if (isTurned) {
    return [
      'The table seems to be turned round: each pupil needs a row, and each challenge a column. In your spreadsheet, copy it and use Paste Special, Transpose.',
    ];
  }
  const spills = ({ cells }) => cells.slice(header.length).filter(isPlainlyAnswer).length > 1;
  const long = header.length > 0 && fit.pupils.find(spills);
  if (!long) return undefined;
  return [
    `Row ${long.number} has more cells than the header, so its answers seem to be split at their commas. Put each answer in quotation marks, or paste the cells from a spreadsheet.`,
  ];
}

function doubtsOfMarks(pupils, challenges) {
  if (!challenges.length) return ['No column of answers was found. Say what each column holds.'];
  if (!pupils.length) return ['No pupils were found under the header.'];
  const tried = pupils.flatMap(({ marks }) => marks).filter(({ kind }) => kind !== 'blank');
  const failAtOnce = tried.filter(({ kind, step }) => kind === 'wrong' && step <= 2);
  if (failAtOnce.length <= tried.length / 2) return [];
  return ['Most answers go wrong at once. Check that this sheet’s code is the one on the paper.'];
}

function doubtsOfHeader({ header, isHeaderDoubtful }) {
  if (!isHeaderDoubtful) return [];
  return [`The row “${sampleOf(header.join(' '))}” was taken as the header, and is not marked.`];
}

function doubtsOfUnmarked(columns) {
  const letters = columns
    .filter(({ role, hasAnswers }) => hasAnswers && typeof role !== 'number')
    .map(({ letter }) => letter);
  if (letters.length > 1) {
    return [`Columns ${letters.join(', ')} seem to hold answers, but are not marked.`];
  }
  return letters.map((letter) => `Column ${letter} seems to hold answers, but is not marked.`);
}

function doubtsOf({ index, letter, header, role }, fit) {
  if (typeof role !== 'number') return [];
  const solved = fit.challengeOf(index, role) ?? role;
  const numbers = numbersIn(header);
  if (solved === role) {
    if (!numbers.length || numbers.includes(role + 1)) return [];
    return [`Column ${letter} is headed “${header}”, but is marked as challenge ${role + 1}.`];
  }
  return [
    `Column ${letter} is marked as challenge ${role + 1}, but has a solution of challenge ${solved + 1}.`,
  ];
}

function oneLine(text) {
  return text.replace(/\s+/g, ' ').trim();
}

function sampleOf(cell = '') {
  const text = oneLine(cell);
  return text.length > SAMPLE_LENGTH ? `${text.slice(0, SAMPLE_LENGTH)}…` : text;
}

/** A spreadsheet's name for a column: A to Z, then AA. */
function letterOf(index) {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : letterOf(Math.floor(index / 26) - 1) + last;
}
