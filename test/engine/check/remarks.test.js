import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { check } from 'peg-solitaire-element/engine';

const LINE = 'square:xxox';
const TRIANGLE = 'triangle:o/oo/ooo/oooo/xxoxo';
const ENGLISH = 'english:ooo/oxo/oooxooo/ooooooo/oooxooo/ooo/ooo';

/** Each wins with its first two jumps. The third is a jump too many. */
const ANSWERS = [
  [LINE, ['a1', 'c1'], ['d1', 'b1'], ['b1', 'd1']],
  [TRIANGLE, ['11', '13'], ['14', '12'], ['12', '14']],
  [ENGLISH, ['5', '17'], ['24', '10'], ['10', '2']],
  [ENGLISH, ['e', 'x'], ['J', 'j'], ['j', 'b']],
];
const JOINS = ['-', ' → ', ' - ', ' to ', ' '];
const PARTINGS = [', ', '\n', ' '];

const LABELS = [
  '',
  'Q1. ',
  'Q1\n',
  'Q1: ',
  'Q1 - ',
  'Q2) ',
  '#3: ',
  'Puzzle 6 - ',
  'Question 12. ',
  'My solution:\n\n',
  'Sam, 7B\n',
  'Name: Sam\nClass: 7\n',
  'Level 2 of 7\n',
  'Seed: k7m2x9qd\nChallenge 1 (3 pegs)\n',
  'Week 2-3:\n',
  'Bergholt, 1912\n',
  'Sheet 7K2M-9XQD, attempt 2/3\n',
  'Aufgabe 3 (2 Züge)\n',
  '12/3 ',
  '1.2 ',
  '10:15 ',
  'Here is my answer to number 4\n',
];
const REMARKS = [
  '',
  '. It took me 3 goes',
  ' (2 moves, par is 2)',
  ' = 1',
  ' - 7 tries',
  ' - done!',
  '\nPegs left: 1',
  '\n1 peg left',
  '\nTook me 5 minutes and 3 tries',
  '\nIt took 5-10 minutes',
  '\nThere are 2 solutions. Random play wins about 1 game in 64.',
  '\nScore 10/10',
  '\nSent at 14:05 from my iPhone 12',
  ', 10/10',
  ' (1:30)',
  '\n12/3/26',
  ' 🙂',
];

function* writings(pick) {
  for (const [puzzle, ...jumps] of ANSWERS)
    for (const join of JOINS)
      for (const parting of PARTINGS)
        yield [
          puzzle,
          pick(jumps)
            .map((jump) => jump.join(join))
            .join(parting),
        ];
}

const verdict = (puzzle, text) => {
  const { solved, pegsLeft, error } = check(puzzle, text);
  return { solved, pegsLeft, step: error?.step };
};

describe('a label or a remark never changes the mark', () => {
  const cases = {
    'of a win': [(jumps) => jumps.slice(0, 2), { solved: true, pegsLeft: 1, step: undefined }],
    'of a jump too many': [(jumps) => jumps, { solved: false, pegsLeft: 1, step: 3 }],
    'of a wrong jump': [
      ([first, , third]) => [first, third],
      { solved: false, pegsLeft: 2, step: 2 },
    ],
  };
  for (const [name, [pick, right]] of Object.entries(cases)) {
    it(name, () => {
      const changed = [];
      for (const [puzzle, answer] of writings(pick)) {
        const texts = [
          ...LABELS.map((label, i) => label + answer + REMARKS[i % REMARKS.length]),
          ...LABELS.map((label) => label + answer),
          ...REMARKS.map((remark) => answer + remark),
        ];
        for (const text of texts) {
          if (JSON.stringify(verdict(puzzle, text)) !== JSON.stringify(right)) changed.push(text);
        }
      }
      assert.deepEqual(changed, []);
    });
  }

  it('that is spelt like a hole', () => assert.equal(check(LINE, 'A1: a1-c1 d1-b1').solved, true));

  it('that names a hole', () => {
    for (const text of ['Finish: b1\na1-c1 d1-b1', 'a1-c1 d1-b1, so the last peg is on b1']) {
      assert.equal(check(LINE, text).solved, true, text);
    }
  });
});

describe('a jump is never skipped as a remark', () => {
  const extras = [
    'and then b1-d1 I think',
    '(maybe b1 to d1)',
    'finally b1 d1',
    'b1 towards d1',
    'Oops: b1-c1',
    'and then b1-c1: done',
    'I moved b1 right',
    'ｂ１－ｄ１',
    'ｂ１ーｄ１',
    'b١-d١',
  ];
  for (const extra of extras) {
    it(extra, () => assert.equal(check(LINE, `a1-c1, d1-b1, ${extra}`).error?.step, 3));
  }
});

describe('full-width and circled digits', () => {
  it('are read as digits', () => {
    assert.equal(check(LINE, 'a１-c１ d１-b１').solved, true);
    assert.equal(check(LINE, '①a1-c1 ②d1-b1').solved, true);
    assert.equal(check(TRIANGLE, '１１－１３，１４－１２').solved, true);
  });
});

describe('what may be a jump or a remark', () => {
  const TWO_JUMPS = 'triangle:o/xo/oxx/oooo/ooooo';
  const ONE_JUMP = 'triangle:o/xo/xoo/oooo/ooooo';

  const doubts = [
    [TWO_JUMPS, '6-4 -> 1 peg left', '1 peg'],
    [TWO_JUMPS, '6 -> 4 -> 1 peg left', '6 -> 4'],
    [TWO_JUMPS, '6-4\nScore: 4-1', '4-1'],
    [TWO_JUMPS, '6-4 (4/1)', '4/1'],
    [TWO_JUMPS, '6-4, 4.1', '4.1'],
    [TWO_JUMPS, '6-4, 4-1 minutes', '4-1 minutes'],
    [TWO_JUMPS, '6-4\n4/1/26', '4/1/26'],
    [TWO_JUMPS, '6-4, 4 to 1 minutes', '4 to 1 minutes'],
    [TWO_JUMPS, '6-4, 4 auf 1', '4 auf 1'],
    [TWO_JUMPS, 'Week 6-4: 4-1', 'Week 6-4'],
    [ONE_JUMP, 'Week 4-6: 4-1', 'Week 4-6'],
    [ONE_JUMP, 'Jumps 1-4\n4-1', 'Jumps 1-4'],
    [ONE_JUMP, '4-1, in about 4-6 minutes', 'about 4-6 minutes'],
    [ONE_JUMP, 'Sam 4-2, 4-1', 'Sam 4-2'],
    [LINE, 'a1-c1 d1-b1 (not a1-c1 again)', 'not a1-c1 again'],
  ];
  for (const [puzzle, text, quote] of doubts) {
    it(`is quoted, with no blame: ${JSON.stringify(text)}`, () => {
      const { solved, error } = check(puzzle, text);
      assert.deepEqual([solved, error?.code], [false, 'unreadableJump']);
      assert.ok(error.message.includes(`“${quote}”`), error.message);
    });
  }

  const wins = [
    [ONE_JUMP, '4-1 -> 1 peg'],
    [ONE_JUMP, 'Ex. 3 4-1'],
    [ONE_JUMP, 'Week 2-3\n4-1'],
    [TWO_JUMPS, 'Sam 6-4, 4-1 done'],
    [TWO_JUMPS, 'Sam: 6-4-1 :)'],
    [TWO_JUMPS, 'Sam: 6 4 4 1'],
    [TWO_JUMPS, '6/4, 4/1'],
    [TWO_JUMPS, '6/4, 4/1, 1:30'],
    [TWO_JUMPS, '6-4/4-1'],
    [TWO_JUMPS, 'a) 6-4\nb) 4-1'],
    [TWO_JUMPS, 'Zug 1: 6-4\nZug 2: 4-1'],
    [TWO_JUMPS, '6-4 und 4-1'],
    [TWO_JUMPS, 'I moved 6 to 4 and then I moved 4 to 1'],
    ['english:ooo/oxo/oooxooo/ooooooo/ooooooo/ooo/ooo', 'Jo: e-x'],
    [LINE, 'Ich ziehe a1 nach c1 und danach d1 nach b1'],
  ];
  for (const [puzzle, text] of wins) {
    it(`is settled by the board: ${JSON.stringify(text)}`, () => {
      assert.equal(check(puzzle, text).solved, true);
    });
  }
});
