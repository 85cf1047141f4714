import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { runToEnd } from '../../.build/src/core/work.js';
import {
  describeHardest,
  describeMark,
  marksAsText,
} from '../../.build/src/features/marking/export.js';
import { markHandIns } from '../../.build/src/features/marking/hand-ins/mark-hand-ins.js';
import { markTable } from '../../.build/src/features/marking/table/mark-table.js';
import { legalJumps, play, shortest, solve } from '../../dist/engine.js';
import { madeUpSheet } from '../support/made-up-class.js';

const mark = (text, choice) => runToEnd(markHandIns(text, choice));
const rowsOf = ({ pupils }) => pupils.map(({ name, marks }) => [name, ...marks.map(describeMark)]);

const { code, challenges, handIn } = madeUpSheet({ seed: 'class', count: 3, startSize: 8 });
const pars = challenges.map(({ puzzle }) => shortest(puzzle));
const wins = pars.map(({ solution }) => ({ jumps: solution }));
const solved = pars.map(({ moves }) => `Solved in ${moves} move${moves === 1 ? '' : 's'}`);

/** Follows a win until some jump would lose, makes that one, and plays on. */
function lostGame({ puzzle, solution }) {
  for (let step = 0; ; step++) {
    const position = play(puzzle, solution.slice(0, step));
    const losing = legalJumps(position).find((jump) => !solve(play(position, [jump])).solution);
    if (!losing) continue;
    const onward = legalJumps(play(position, [losing])).slice(0, 1);
    return { jumps: [...solution.slice(0, step), losing, ...onward], lostAt: step + 1 };
  }
}

const lost = lostGame(challenges[1]);
const ANN = handIn('Ann O’Neill', wins);
const BO = handIn('李 "Bo"', [
  { ...wins[0], aided: true },
  lost,
  { jumps: wins[2].jumps.slice(0, 2) },
]);
const CY = handIn('Cy', [wins[0], {}, wins[2]]);
const EXPECTED = [
  ['Ann O’Neill', ...solved],
  ['Cy', solved[0], 'No answer', solved[2]],
  ['李 "Bo"', `${solved[0]} with help`, `Lost at jump ${lost.lostAt}`, 'Stopped with 6 pegs'],
];

describe('hand-ins get the same marks', () => {
  const all = [BO, ANN, CY];
  const wrapped = (width) => all.join('\n').replace(new RegExp(`.{${width}}`, 'gu'), '$&\r\n');
  for (const [what, text] of Object.entries({
    'one after another': all.join(''),
    'in another order, with chatter between': `Hi!\n${CY}\nI am DONE, took 5-10 minutes\n${ANN} my CODE\n${BO}`,
    'on one line': all.join(' ').replaceAll('\n', ' '),
    'wrapped anywhere': wrapped(5),
    'wrapped and quoted twice': wrapped(23).replace(/^/gm, '> > '),
    'with curled quotes and long dashes': all.map((one) => `“${one.replaceAll('-', '–')}”`).join(),
    'in a form’s export': `Time,Work\n${all.map((one) => `9:41,"${one.replaceAll('"', '""')}"`).join('\n')}`,
    'under a request for them': `Paste your PEGWORK text below\n${all.join('\n')}`,
    'with a sender before each line': all.join('\n').replace(/^/gm, '[10:32, 29/12/2026] Lou: '),
    'with a workbook’s line ends': wrapped(23).replace(/\r?\n/g, '_x000D_\n'),
    'as a program’s string': JSON.stringify(wrapped(23)),
    'as paragraphs of a web page': wrapped(23).replace(/.+/g, '<p class="text">$&</p>'),
    'with any other mark at the line ends': all.join('\n').replaceAll('\n', '%0D%0A[/quote]'),
    'in small letters': all.join('\n').toLowerCase(),
  })) {
    test(what, () => {
      const marks = mark(text);
      assert.deepEqual([marks.code, rowsOf(marks), marks.doubts], [code, EXPECTED, []]);
    });
  }
});

test('a text of the first version is read for good', () => {
  const text =
    'PEGWORK 李 "Bo"\nCODE 0012-YRED-VETV-60K8\nJUMPS 008N-PJVF-7MZK-5TEK-F04X-GC09-8JRQ-E7PH-0286-YWJF-D1CD-CHA9 DONE';
  assert.deepEqual(rowsOf(mark(text)), EXPECTED.slice(2));
});

test('a text that is cut off anywhere is named, and costs no other its marks', () => {
  for (let length = 'PEGWORK Cy'.length; length < CY.length; length++) {
    const marks = mark(`${CY.slice(0, length)}\n${ANN}`);
    assert.deepEqual(rowsOf(marks), EXPECTED.slice(0, 1));
    assert.match(marks.doubts.join(), /“Cy.*” is cut off/);
  }
  assert.match(mark('Here is mine PEGWORK Cy').doubts.join(), /“Cy” is cut off/);
  assert.match(mark(CY.slice(CY.indexOf('JUMPS'))).doubts.join(), /no name is cut off/);
});

test('a changed character, a lost group or an illegal jump earns no mark', () => {
  const [first, ...rest] = wins[0].jumps;
  for (const text of [
    CY.replace(/(JUMPS .{6})(.)/, (_, start, one) => start + (one === '7' ? '8' : '7')),
    CY.replace(/(JUMPS ).{5}/, '$1'),
    CY.replace(/(CODE )./, '$1Z'),
    handIn('Cy', [{ jumps: [first, first, ...rest] }]),
  ]) {
    const { pupils, doubts } = mark(text);
    assert.deepEqual(pupils, []);
    assert.match(doubts.join(), /“Cy” has been changed/);
  }
});

test('a second hand-in under one name has its own row, and is pointed out', () => {
  const marks = mark([CY, ANN, handIn('cy', wins)].join('\n'));
  assert.deepEqual(
    marks.pupils.map(({ name }) => name),
    ['Ann O’Neill', 'Cy (1 of 2)', 'cy (2 of 2)'],
  );
  assert.match(marks.doubts.join(), /“Cy” comes 2 times/);
});

test('a copied text counts once, and a form’s row with no hand-in is named', () => {
  const marks = mark(`Name,Work\nAnn,"${ANN}"\nBo,I could not do it\nCy,"${ANN}"`);
  assert.deepEqual(rowsOf(marks), EXPECTED.slice(0, 1));
  assert.match(
    marks.doubts.join(),
    /more than once from “Ann O’Neill”.*Row 3 has no hand-in: “Bo I could/,
  );
});

test('a form’s row that holds another pupil’s hand-in is named', () => {
  const doubtsOf = (...rows) =>
    mark(
      ['Week 2', 'Time,Name,Work', ...rows.map(([name, text]) => `9:41,${name},"${text}"`)].join(
        '\n',
      ),
    ).doubts;
  assert.deepEqual(doubtsOf(['cy', CY], ['ann.o.neill@example.org', ANN]), []);
  assert.deepEqual(doubtsOf(['Lucy', CY]), ['Row 3, “Lucy”, holds the hand-in of “Cy”.']);
  assert.match(
    doubtsOf(['Cy', CY], ['Dora', CY]).join(),
    /Row 4, “Dora”, holds the hand-in of “Cy”/,
  );
});

test('work for another sheet is pointed out, and can be chosen', () => {
  const other = madeUpSheet({ seed: 'other', count: 1, board: 'triangle' });
  const text = [other.handIn('Di', []), ANN, CY].join('\n');
  assert.deepEqual(mark(text, { onShow: other.code }).otherSheets, [
    { code: other.code, names: ['Di'] },
  ]);
  assert.deepEqual(rowsOf(mark(text, { chosen: other.code })), [['Di', 'No answer']]);
});

test('the hardest challenge is the one that fewest solved', () => {
  assert.equal(
    describeHardest(mark(ANN + BO + CY)),
    'Challenge 2 was the hardest: solved by 1 of 3.',
  );
  assert.equal(describeHardest(mark(ANN)), '');
});

test('a challenge that nobody tried is not the hardest', () => {
  const hardest = (...work) =>
    describeHardest(mark(work.map((one, i) => handIn(`P${i}`, one)).join('\n')));
  assert.equal(
    hardest([wins[0], wins[1]], [wins[0], lost]),
    'Challenge 2 was the hardest: solved by 1 of 2.',
  );
  assert.equal(hardest([wins[0]]), '');
});

test('a typed answer gets the mark that its hand-in would', () => {
  const work = [wins[0], lost, { jumps: wins[2].jumps.slice(0, 2) }];
  const cells = work.map(({ jumps }) => jumps.map(({ from, to }) => `${from}-${to}`).join(' '));
  const puzzles = challenges.map(({ puzzle }) => puzzle);
  const table = runToEnd(markTable(`Name\tQ1\tQ2\tQ3\nDi\t${cells.join('\t')}`, puzzles));
  assert.deepEqual(rowsOf(table), [['Di', solved[0], ...EXPECTED[2].slice(2)]]);
});

test('any name comes back, and stays text in the saved table', () => {
  assert.equal(mark(handIn('A\n=1\t=2', [])).pupils[0].name, 'A =1 =2');
  const names = ['=1+1', 'Peg Workman', 'PEGWORK CODE JUMPS DONE'];
  const marks = mark(names.map((name) => handIn(name, [])).join('\n'));
  assert.deepEqual([marks.pupils.map(({ name }) => name), marks.doubts], [names, []]);
  assert.match(marksAsText(marks, [], ','), /\n'=1\+1,0,No answer/);
});

test('typed answers are left to the table, and pointed out among hand-ins', () => {
  const typed = 'Di\td2-d4, f3-d3, e1-e3';
  assert.equal(mark(`Peg worksheet, pegwork 3\n${typed}`), undefined);
  assert.match(mark(`${ANN}\n${typed}`).doubts.join(), /“Di d2-d4.* typed answer/);
});

test('over 500 pupils are refused', () => {
  const text = Array.from({ length: 501 }, (_, i) => handIn(`Pupil ${i}`, [])).join('\n');
  assert.throws(() => mark(text), /500 pupils/);
});
