import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { runToEnd } from '../../.build/src/core/work.js';
import {
  describeHardest,
  describeMark,
  describeTotal,
  describeUnread,
  marksAsText,
} from '../../.build/src/features/marking/export.js';
import { markTable as marking } from '../../.build/src/features/marking/table/mark-table.js';
import { isSameTable, withChallenge } from '../../.build/src/features/marking/table/corrections.js';
import { check, generateSheet } from '../../dist/engine.js';

const markTable = (...args) => runToEnd(marking(...args));

const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
const write = (rows, separator = ',', lineEnd = '\n') =>
  rows
    .map((row) => row.map((it) => (/["\n]/.test(it) || it.includes(separator) ? quoted(it) : it)))
    .map((row) => row.join(separator))
    .join(lineEnd);

function classOf(board) {
  const sheet = generateSheet({ board, seed: 'marks', count: 3, startSize: 6 });
  const jumps = sheet.map(({ solution }) => solution.map(({ from, to }) => `${from}-${to}`));
  const [one, two, three] = jumps.map((all) => all.join(', '));
  const twice = [jumps[1][0], ...jumps[1]].join(', ');
  return {
    puzzles: sheet.map(({ puzzle }) => puzzle),
    header: ['Name', 'Challenge 1', 'Challenge 2', 'Challenge 3'],
    pupils: [
      ['Élève A', one, two, three],
      ['Pupil B', jumps[0].slice(0, 3).join(', '), twice, ''],
      ['Pupil C', 'no idea', '', three],
    ],
  };
}

const brief = ({ kind, step, pegsLeft }) => `${kind} ${step ?? pegsLeft ?? ''}`.trim();
const summary = ({ pupils }) => pupils.map(({ name, marks }) => [name, ...marks.map(brief)]);
const EXPECTED = [
  ['Élève A', 'solved 1', 'solved 1', 'solved 1'],
  ['Pupil B', 'unfinished 3', 'wrong 2', 'blank'],
  ['Pupil C', 'unread 1', 'blank', 'solved 1'],
];

for (const board of ['english', 'triangle']) {
  describe(`a class's answers on the ${board} board get the same marks`, () => {
    const { puzzles, header, pupils } = classOf(board);
    const rows = [header, ...pupils];
    const headed = (...cells) => write([cells, ...pupils]);
    const joinedBy = (text) => rows.map((row) => row.map((it) => it.replaceAll(', ', text)));
    const shuffle = ([name, one, two, three]) => [three, name, one, two];
    const form = [
      ['Timestamp', 'Username', 'Total score', 'Class', ...header],
      ...pupils.map((row, i) => [
        `2027/03/14 9:4${i}:07 AM GMT+1`,
        `p${i}@example.org`,
        '4 / 6',
        '7B',
        ...row,
      ]),
    ];
    const inTwo = pupils.map(([name, ...rest]) => [...name.split(' '), ...rest]);

    for (const [what, text] of Object.entries({
      'with commas': write(rows),
      'with tabs and CRLF': write(rows, '\t', '\r\n'),
      'with semicolons and CR': write(rows, ';', '\r'),
      'with sep=': `sep=|\r\n${write(rows, '|')}`,
      'with semicolons in the answers': write(joinedBy('; ')),
      'with line ends in the answers': write(joinedBy('\n'), '\t'),
      'with spaces in the answers': write(joinedBy(' ')),
      'under a title, among empty rows': write(
        [['Class 4, week 2'], [], header, [''], ...pupils, ['', '']],
        ';',
      ),
      'under a padded title': write([['Week 2', '', '', ''], ...rows]),
      'from a form': write(form),
      'from a form, with no header': write(form.slice(1), '\t'),
      'with no header': write(pupils, ';'),
      'beside comments, classes and times that look like jumps': write([
        ['Name', 'Class', ...header.slice(1, 3), 'Comment', 'Time', header[3]],
        ...pupils.map(([name, one, two, three]) => [
          name,
          '5-2',
          one,
          two,
          'stuck after 6-4',
          '5-10 minutes',
          three,
        ]),
      ]),
      'beside those, with no header': write(
        pupils.map(([name, ...rest]) => [name, '5-2', ...rest, '5-10 minutes']),
      ),
      'in two tables that have run together':
        write([header, pupils[0]]) + write([header, ...pupils.slice(1)]),
      'in a code fence, with a title and a total': `\`\`\`csv\n${write([['Weeks', '3-4'], ...rows, ['Total', '1', '1', '2']])}\n\`\`\``,
      'with a title like a jump and no header': write([['Weeks', '3-4'], ...pupils]),
      'with a title and no header': write([['Week 2'], ...pupils]),
      'with names in two columns': write([['Vorname', 'Nachname', ...header.slice(1)], ...inTwo]),
      'with names in two columns and no header': write(inTwo),
      'out of order': write(rows.map(shuffle)),
      'out of order, with no header': write(pupils.map(shuffle)),
      'headed in Polish': headed('Imię', 'Zadanie 1', 'Zadanie 2', 'Zadanie 3'),
      'headed in Japanese': headed('名前', '問１', '問２', '問３'),
      'headed by question': headed('1. Name', ...header.slice(1).map((it, i) => `${i + 2}. ${it}`)),
      'headed alike': headed('Name', 'Jumps', 'Jumps', 'Jumps'),
      'headed with examples': headed('Name', ...header.slice(1).map((it) => `${it} (like d2-d4)`)),
    })) {
      test(what, () => {
        // The teacher ticks each column that shows a part of the first name.
        const { columns } = markTable(text, puzzles);
        const names = columns
          .filter(({ samples }) => /^(Élève|A$)/.test(samples[0]))
          .map(({ index }) => index);
        const marks = markTable(text, puzzles, { names });
        assert.deepEqual(summary(marks), EXPECTED);
        assert.deepEqual(marks.doubts, []);
      });
    }
  });
}

const { puzzles, header, pupils } = classOf('english');
const TABLE = write([header, ...pupils]);

test('a challenge or a first pupil with no answers keeps its place', () => {
  const rows = [
    ['Pupil Z', '', '', ''],
    ...pupils.map(([name, one, , three]) => [name, one, '', three]),
  ];
  const [first, second] = summary(markTable(write([header, ...rows]), puzzles));
  assert.deepEqual(first, ['Pupil Z', 'blank', 'blank', 'blank']);
  assert.deepEqual(second, ['Élève A', 'solved 1', 'blank', 'solved 1']);
  const bare = markTable(write(rows), puzzles);
  assert.deepEqual([bare.challenges, bare.pupils.length], [[0, 2], 4]);
});

test('what does not fit is said, and can be corrected', () => {
  const swapped = write([['Name', 'Challenge 2', 'Challenge 1', 'Challenge 3'], ...pupils]);
  assert.deepEqual(summary(markTable(swapped, puzzles)), EXPECTED);
  assert.match(markTable(swapped, puzzles).doubts.join(), /Column B is headed “Challenge 2”/);

  const corrected = markTable(TABLE, puzzles, { firstRow: 2, challenges: { 1: 1, 2: 0 } });
  assert.match(corrected.doubts.join(), /Column B .* has a solution of challenge 1/);
  assert.equal(markTable(TABLE, puzzles, { firstRow: 4 }).pupils.length, 1);

  assert.equal(markTable(TABLE, puzzles, { challenges: { 3: 7 } }).columns[3].challenge, null);

  const remarks = write([['Pupil Z', 'no idea', 'sorry', '?'], ...pupils]);
  assert.deepEqual(markTable(remarks, puzzles).skippedRows, [
    { number: 1, sample: 'Pupil Z no idea sorry ?' },
  ]);

  const others = classOf('european').puzzles;
  assert.match(markTable(TABLE, others).doubts.join(), /this sheet’s code/);
  assert.match(markTable(TABLE, puzzles.slice(0, 2)).doubts.join(), /not marked: D\./);
  assert.match(markTable('Name,Age\nPupil A,9', puzzles).doubts.join(), /No column of answers/);
});

test('what cannot be marked is refused with its cause', () => {
  assert.throws(() => markTable('é'.repeat(500_001), puzzles), /1 MB/);
  assert.throws(() => markTable('a,b\n'.repeat(600), puzzles), /500 pupils/);
  assert.throws(() => markTable('a,'.repeat(251), puzzles), /250 columns/);
  assert.throws(() => markTable('Name,Q1\nPupil A,"d2-d4\nPupil B,d2-d4', puzzles), /Row 2/);
  const wide = `Pupil A${`,${quoted(pupils[0][1])}`.repeat(13)}\n`.repeat(500);
  assert.throws(() => markTable(wide, Array(13).fill(puzzles[0])), /6,000 answers/);
});

test('names and results stay text in a spreadsheet', () => {
  const risky = ['=1+1', '+1', '-1', '@A1', '007', '1-2', 'March 3', 'TRUE'];
  const names = [...risky, '\t=1', 'A\r=1', 'B,=1', 'Marta'];
  const rows = names.map((name) => `${quoted(name)},${quoted(pupils[0][1])}`);
  const marks = markTable(['Name,Challenge 1', ...rows].join('\n'), puzzles);
  const lines = marksAsText(marks, [3]).split('\n');
  assert.equal(lines[0], 'Name\tSolved\tChallenge 1 (par 3)');
  assert.deepEqual(
    lines.slice(1).map((line) => line.split('\t')[0]),
    [...risky.map((name) => `'${name}`), "'=1", 'A =1', '"B,=1"', 'Marta'],
  );
  for (const mark of markTable(TABLE, puzzles).pupils.flatMap(({ marks }) => marks)) {
    assert.match(describeMark(mark), /^[A-Z]/);
  }
});

const [, ...RIGHT] = pupils[0];
const SOLVED = RIGHT.map(() => 'solved 1');
const tabbed = (rows) => rows.map((row) => row.join('\t')).join('\n');

const namesIn = ({ pupils }) => pupils.map(({ name }) => name);
const tableOf = (labels, ...rows) =>
  write([[...labels, ...header.slice(1)], ...rows.map((cells) => [...cells, ...RIGHT])]);

test('of several columns that could name a pupil, none is taken until the teacher chooses', () => {
  for (const [labels, cells, names, name] of [
    [['Partner’s name', 'Your name'], ['Bo', 'Ann'], [1], 'Ann'],
    [['Name as on the class register', 'Comments'], ['Ann', 'It was fun'], [0], 'Ann'],
    [['Name', 'Surname'], ['Ann', 'Lee'], [0, 1], 'Ann Lee'],
    [['Number', 'Mood'], ['17', 'fine'], [0], '17'],
  ]) {
    const table = tableOf(labels, cells);
    const asked = markTable(table, puzzles);
    assert.deepEqual(namesIn(asked), ['Row 2']);
    assert.deepEqual(
      asked.columns.filter(({ mayHoldNames }) => mayHoldNames).flatMap(({ samples }) => samples),
      cells,
    );
    assert.deepEqual(summary(markTable(table, puzzles, { names })), [[name, ...SOLVED]]);
  }
});

test('the only column that could name a pupil is taken, whatever its heading', () => {
  const table = tableOf(['Timestamp', 'Name', 'Who?'], ['2027/03/14 9:41', '', 'Ann']);
  assert.deepEqual(namesIn(markTable(table, puzzles)), ['Ann']);
});

test('rows with one name are pointed out', () => {
  const marks = markTable(tableOf(['Name'], ['Zoë Lee'], ['Bo'], ['zoe  lee']), puzzles);
  assert.deepEqual(namesIn(marks), ['Zoë Lee (1 of 2)', 'Bo', 'zoe lee (2 of 2)']);
  assert.match(marks.doubts.join(), /“Zoë Lee” comes 2 times/);
});

test('a table stays the same one while rows are added or mended', () => {
  for (const text of [`${TABLE}\nDi,,,`, `Week 2\n${TABLE}`, TABLE.replace('Pupil B', 'Bo')]) {
    assert.ok(isSameTable(TABLE, text));
  }
  for (const text of ['', TABLE.replace(/^/gm, 'Oak,'), tableOf(['Name'], ['Di'])]) {
    assert.ok(!isSameTable(TABLE, text));
  }
});

test('a cell that is not properly quoted is plain text', () => {
  const rest = RIGHT.slice(1);
  const table = tabbed([
    header,
    ['"Bo" Smith', ...RIGHT],
    ['Cy', '"no idea" sorry', ...rest],
    ['Di', '"no idea', ...rest],
    ['Ed"', ...RIGHT],
  ]);
  assert.deepEqual(summary(markTable(table, puzzles)), [
    ['"Bo" Smith', ...SOLVED],
    ['Cy', 'unread 1', ...SOLVED.slice(1)],
    ['Di', 'unread 1', ...SOLVED.slice(1)],
    ['Ed"', ...SOLVED],
  ]);
  const csv = `${header}\n"Bo" Smith,${RIGHT.map(quoted)}`;
  assert.deepEqual(summary(markTable(csv, puzzles)), [['"Bo" Smith', ...SOLVED]]);
});

test('an answer with no jump that can be read is not called wrong', () => {
  const answers = [RIGHT[0].replaceAll('-', 'Ð'), 'd2-d2', 'd1-d7'];
  const { pupils } = markTable(
    tabbed([header.slice(0, 2), ...answers.map((it) => ['Ann', it])]),
    puzzles,
  );
  assert.deepEqual(
    pupils.map(({ marks }) => describeMark(marks[0])),
    ['Not understood', 'Wrong at jump 1', 'Wrong at jump 1'],
  );
});

test('an answer that is not understood needs a look, and makes no challenge hard', () => {
  const rows = [
    ['Ann', 'no idea', RIGHT[1], RIGHT[2]],
    ['Bo', 'no idea', '', RIGHT[2]],
    ['Cy', ...RIGHT],
  ];
  const table = markTable(tabbed([header, ...rows]), puzzles);
  const first = table.pupils.map(({ marks }) => marks[0]);
  assert.equal(describeHardest(table), 'Challenge 2 was the hardest: solved by 2 of 3.');
  assert.equal(describeTotal(first), '1 of 1');
  assert.equal(describeUnread(first), '2 answers still need a look');
  const lastCells = marksAsText(table, []).match(/[^\t\n]+$/gm);
  assert.deepEqual(lastCells, ['Need a look', '1', '1', '0']);
});

test('a table of the wrong shape gets one line that says so', () => {
  const turned = (label, answers) => [
    ['', 'Ann', 'Bo'],
    ...answers.map((it, i) => [`${label} ${i + 1}`, it, it]),
  ];
  for (const [text, doubt] of [
    [tabbed(turned('Challenge', ['d2-d4', 'd2-d4'])), /turned round/],
    [tabbed(turned('Zadanie', RIGHT)), /turned round/],
    [[header, pupils[0], pupils[0]].join('\n'), /Row 2 .* in several cells/],
    [tabbed(['Ann', 'Bo'].map((name) => [name, ...RIGHT[0].split(', ')])), /in several cells/],
    [
      tabbed([
        ['Name', 'Challenge', 'Answer'],
        ...['Ann', 'Bo'].flatMap((name) => RIGHT.map((it, i) => [name, i + 1, it])),
      ]),
      /a row for each answer/,
    ],
    [tabbed(pupils.slice(0, 2)).concat(tabbed([pupils[0]])), /Row 2 .* run together/],
    [tabbed([header, pupils[0], ['Name', 'Challenge 3', 'Challenge 1']]), /Row 3 .* other columns/],
    [tabbed([['Ann', ...RIGHT, ...RIGHT]]), /not marked: E, F, G/],
  ]) {
    const { doubts, pupils } = markTable(text, puzzles);
    assert.equal(pupils.length, /not marked/.test(doubts[0]) ? 1 : 0);
    assert.equal(doubts.length, 1);
    assert.match(doubts[0], doubt);
  }
});

test('a wrong jump has its reason without its number, and an endless answer is not read', () => {
  const [, wrong] = markTable(TABLE, puzzles).pupils[1].marks;
  assert.equal(`Jump 2: ${wrong.reason}`, check(puzzles[1], wrong.answer).error.message);
  const endless = tabbed([header.slice(0, 2), ['Ann', 'd2-d4 '.repeat(20_000)]]);
  assert.equal(markTable(endless, puzzles).pupils[0].marks[0].kind, 'unread');
});

test('a column that is given a challenge swaps with the one that had it', () => {
  const { columns } = markTable(TABLE, puzzles);
  assert.deepEqual(withChallenge({ firstRow: 2 }, columns, 1, 1), {
    firstRow: 2,
    challenges: { 1: 1, 2: 0 },
  });
  assert.deepEqual(withChallenge({}, columns, 0, 2).challenges, { 0: 2, 3: null });
  assert.deepEqual(withChallenge({}, columns, 1, null).challenges, { 1: null });
});

test('marking pauses after each pupil, so that it can be given up', () => {
  assert.ok([...marking(write([header, ...Array(30).fill(pupils[0])]), puzzles)].length >= 30);
});

test('lines of a name, a colon and jumps are marked as the challenge that they solve', () => {
  const marks = markTable(`Amy: ${RIGHT[1]}\nBo Lee: ${RIGHT[1]}`, puzzles);
  assert.deepEqual(marks.challenges, [1]);
  assert.deepEqual(summary(marks), [
    ['Amy', 'solved 1'],
    ['Bo Lee', 'solved 1'],
  ]);
});

test('answers in words are found', () => {
  const { puzzles, pupils } = classOf('triangle');
  const table = write([
    ['Name', 'Q1'],
    ['Ann', pupils[0][1].replaceAll('-', ' jumps to ')],
  ]);
  assert.deepEqual(summary(markTable(table, puzzles)), [['Ann', 'solved 1']]);
});

test('500 pupils and a header are marked, and one more is refused', () => {
  const classOfSize = (size) =>
    tabbed([header.slice(0, 2), ...Array(size).fill(['Ann', RIGHT[0]])]);
  assert.equal(markTable(classOfSize(500), puzzles).pupils.length, 500);
  assert.throws(() => markTable(classOfSize(501), puzzles), /500 pupils/);
});

test('a question that everyone got wrong counts, and one with no jumps is asked about', () => {
  const tableWith = (second) =>
    write([
      ['Name', 'Q1', 'Q2', 'Q3'],
      ['Ann', RIGHT[0], second, RIGHT[2]],
    ]);
  const backwards = RIGHT[1].split(', ')[0].split('-').reverse().join('-');
  assert.deepEqual(summary(markTable(tableWith(backwards), puzzles)), [
    ['Ann', 'solved 1', 'wrong 1', 'solved 1'],
  ]);
  assert.match(markTable(tableWith('no idea'), puzzles).doubts.join(), /Column C, “Q2”/);
  const unquoted = `Name,Q1\nAnn,${RIGHT[0].replaceAll('-', ' jumps to ')}`;
  assert.match(markTable(unquoted, puzzles).doubts.join(), /in several cells/);
});

test('a first pupil with no answer is not taken for a header within another’s name', () => {
  const names = markTable(
    tabbed([
      ['Ann', ''],
      ['Mary Ann', RIGHT[0]],
    ]),
    puzzles,
  ).pupils.map(({ name }) => name);
  assert.deepEqual(names, ['Ann', 'Mary Ann']);
});
