import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { PegError, check, legalJumps, play } from 'peg-solitaire-element/engine';
import { BERGHOLT } from '../support/known-results.js';

const ENGLISH = 'english:xxx/xxx/xxxxxxx/xxxoxxx/xxxxxxx/xxx/xxx:d4';
const TRIANGLE = 'triangle:o/xx/xxx/xxxx/xxxxx';
const solvedIn = (moves) => ({ solved: true, pegsLeft: 1, moves });

const HOLES = ['cde', 'cde', 'abcdefg', 'abcdefg', 'abcdefg', 'cde', 'cde'].flatMap((columns, y) =>
  [...columns].map((column) => column + (y + 1)),
);
const NOTATIONS = {
  'letter and row': (hole) => hole,
  capitals: (hole) => hole.toUpperCase(),
  'holes from 1': (hole) => HOLES.indexOf(hole) + 1,
  'holes from 0': (hole) => HOLES.indexOf(hole),
  'column and row digits': (hole) => `${' abcdefg'.indexOf(hole[0])}${hole[1]}`,
  'mirror letters': (hole) => 'abcdefghijklmnopxPONMLKJIHGFEDCBA'[HOLES.indexOf(hole)],
};

const singleJumps = (moves) => moves.flatMap((move) => move.slice(1).map((to, i) => [move[i], to]));

describe('Bergholt’s solution', () => {
  const style = fc.record({
    title: fc.constantFrom(
      '',
      '\ufeff',
      'Solution: ',
      'My solution\n',
      'Solution 3 (18 moves):\n',
      'Solution 3 (18 moves): ',
      'Lösung 3 (18 Züge)\r\n\r\n',
      'Puzzle 4 - 32 pegs\nBergholt, 1912\n',
      'Central game, d4 to d4:\n',
      'Sheet 2, puzzle 3, 2027-03-14\n',
      `${ENGLISH}\n`,
    ),
    link: fc.constantFrom(...'-|–|—|−|→| → |->| => |⟶|➡️| to | TO |\u00a0-\u00a0| |,'.split('|')),
    item: fc.constantFrom('@', '(@)', '[@]', '#. @', '#) @', '(#) @', 'Move #: @', '• @', '- @'),
    separator: fc.constantFrom(' ', ', ', ',', '; ', '. ', '\t', '\n', '\r\n', '\r', '\u2028'),
    chained: fc.boolean(),
  });
  const write = (moves, nameOf, { title, link, item, separator, chained }) =>
    title +
    (chained ? moves : singleJumps(moves))
      .map((move, i) => item.replace('#', i + 1).replace('@', move.map(nameOf).join(link)))
      .join(/^(-|Move)/.test(item) ? '\n' : separator);

  for (const [name, nameOf] of Object.entries(NOTATIONS)) {
    it(`is read in ${name}, however it is laid out`, () => {
      const solves = (layout) =>
        assert.deepEqual(check(ENGLISH, write(BERGHOLT, nameOf, layout)), solvedIn(18));
      fc.assert(fc.property(style, solves), { seed: 1912, numRuns: 150 });
    });

    it(`is faulted at the jump that was spoilt, in ${name}`, () => {
      const faults = (layout, index) => {
        const jumps = singleJumps(BERGHOLT);
        jumps[index] = [jumps[index][0], jumps[index][0]];
        const { error, pegsLeft } = check(ENGLISH, write(jumps, nameOf, layout));
        assert.equal(error.step, index + 1);
        assert.equal(pegsLeft, 32 - index);
      };
      const pairs = style.map((layout) => ({ ...layout, chained: true }));
      fc.assert(fc.property(pairs, fc.nat(30), faults), { seed: 1912, numRuns: 60 });
    });
  }
});

describe('an unfinished answer', () => {
  const twoJumps = [
    'd2-d4, f3-d3',
    '5-17 12-10',
    '5,17,12,10',
    '4->16, 11->9',
    '42 → 44. 63 → 43.',
    'ex,lj',
    'e-x, l-j',
    'd2d4 f3d3',
    'd2-d4, f3 d3',
    'd2→d4 - f3→d3',
    '1 5-17 2 12-10',
    'Move 1: 5-17 Move 2: 12-10',
    '1 - d2-d4\n2 - f3-d3',
    'Step\tFrom\tTo\n1\t5\t17\n2\t12\t10',
    '1. d2-d4\n1. f3-d3\n3.',
    'd2 over d3 to d4, 31 pegs left\nf3 over e3 to d3, 30 pegs left',
    'd2-d3-d4, f3-e3-d3',
    'd2 nach d4, f3 nach d3',
    'de d2 à d4, puis f3 vers d3',
    'de 5 a 17, de 12 para 10',
    'Move peg 5 to hole 17, then move peg 12 to hole 10.',
    'd2-d4\nf3-d3\nStuck on d3',
    '[{"from":"d2","over":"d3","to":"d4"},{"from":"f3","over":"e3","to":"d3"}]',
    'b4-d4\nc2 down',
    'd2 ↓, f3 jumps left',
    'd2 jumps down to d4. f3 takes e3.',
    'd2 down over d3 to d4, f3 left to d3',
    '42 up to 44, 63 left to 43',
    'b4 to d4 remove c4\nc2 to c4 remove c3',
    'd2-d4 (d3), f3-d3 over e3',
    'd2xd4 f3xd3',
    'd2 jumps d3 to d4, from f3 via e3 to d3',
    'Move(from=d2, jumped=d3, to=d4), Move(from=f3, by=e3, to=d3)',
    'd2-d4\nNext f3 goes in d3',
    'Take peg d2 and put it in d4, take peg f3 and put it in d3',
    'd2-\nd4, f3\n→ d3',
    '1. (2, 4) to (4, 4)\n2. (3, 2) to (3, 4)',
    '(3, 1) --> (3, 3)\n(1, 2) --> (3, 2)',
    '[((3, 1), (3, 3)), ((1, 2), (3, 2))]',
    '3,1 -> 3,3; 1,2 -> 3,2',
    '(5,17) -> (12,10)',
  ];
  for (const text of twoJumps) {
    it(JSON.stringify(text), () => {
      assert.deepEqual(check(ENGLISH, text), { solved: false, pegsLeft: 30, moves: 2 });
    });
  }

  it('has the moves of its legal jumps counted, a run by one peg as one', () => {
    assert.equal(check('square:xxoxo', 'a1-c1 c1-e1').moves, 1);
    assert.equal(check('square:xxoxo', 'a1-c1 d1-b1').moves, 2);
    assert.equal(check('square:xxoxo', 'a1-c1 e1-c1').moves, 1);
  });

  it('may be empty', () => {
    assert.deepEqual(check(ENGLISH, '\ufeff \n'), { solved: false, pegsLeft: 32, moves: 0 });
  });

  it('includes one peg left off the ring', () => {
    assert.deepEqual(check('square:xxo:a1', 'a1-c1'), { solved: false, pegsLeft: 1, moves: 1 });
  });

  it('is read on the triangle as numbers, triples, letters, verbs or directions', () => {
    const texts = [
      ...['4-1 6-4', '3-0 5-3', '4,2,1,6,5,4', 'a3-a1 c3-a3', 'C1-A1 C3-C1', '4 1. 6 4.'],
      '6 jumps over 3 to 1\n4 jumps over 5 to 6',
      'Peg 6 moves to 1\nPeg 4 moves to 6',
      '6-1\n4 jumps over 5',
      '4 jumps to 1, 13 pegs left\n6 left',
      '6 up, 4 right',
      '4 up to 1, 6 left to 4',
      '4 up right to 1, 13 up-left to 4',
      '4 jumps 2 to 1\n13 left\n6-4 (12 left)',
      '4 up right. 13 up-left.',
      '(2,0) -> (0,0), (2,2) -> (2,0)',
    ];
    for (const text of texts) {
      assert.deepEqual(check(TRIANGLE, text), { solved: false, pegsLeft: 12, moves: 2 }, text);
    }
  });
});

describe('a bad answer', () => {
  const faults = [
    ['d4-d2', 'Jump 1: There is no peg on d4.'],
    ['d2-d4 d1-d3', 'Jump 2: There is no peg to jump between d1 and d3.'],
    ['d2-d4-f4', 'Jump 2: There is already a peg on f4.'],
    ['d2-d4-f3-d3', 'Jump 2: d4 to f3 is not a jump'],
    ['d2-d4 a1-c1', 'Jump 2: There is no hole “a1”. The holes run from c1 to e7.'],
    ['4-16 11-40', 'Jump 2: There is no hole “40”. The holes run from 0 to 32.'],
    ['d2 over e3 to d4', 'Jump 1: d2 to d4 does not go over e3.'],
    ['d2-d4, f3', 'Jump 2: f3 is only half'],
    ['d2-d4, f3, d5-d3', 'Jump 2: f3 is only half'],
    ['5,17,12', 'Jump 2: 12 is only half'],
    ['d2-d4\nthen f3 to', 'Jump 2: f3 is only half'],
    ['d2-d4, ff3-dd3', 'Jump 2: There is no hole “ff3”'],
    ['d2-d4, 12-10', 'Jump 2: There is no hole “12”'],
    ['d2-d4, l-j', 'Jump 2:'],
    ['ex, lz', 'Jump 2: “lz” cannot be read'],
    ['e-x, l-z', 'Jump 2: There is no hole “z”'],
    ['Solution: d2-d5\nd2-d4', 'Jump 1: d2 to d5 is not a jump'],
    ['Move 5 to 18\nMove 5 to 17', 'Jump 1: 5 to 18 is not a jump'],
    ['17-30', 'Jump 1: The jump is not legal, however the holes are numbered.'],
    ['d2-d4, c2 up', 'Jump 2: “c2 up” does not lead over one hole'],
    ['d2 jumps over f3', 'Jump 1: “d2 jumps over f3” does not lead'],
    ['d2 to d4 remove c4', 'Jump 1: d2 to d4 does not go over c4.'],
    ['d2-d4 (e3)', 'Jump 1: d2 to d4 does not go over e3.'],
    ['(3, 1) -> (3, 3)\n(1, 2) -> (1, 9)', 'Jump 2: There is no hole “(1, 9)”'],
    ['I give up', 'Jump 1: The text has no jumps.'],
    ['hello', 'Jump 1: The text has no jumps.'],
    ['no idea', 'Jump 1: The text has no jumps.'],
    ['Solution 3 (18 moves):', 'Jump 1: The text has no jumps.'],
  ];
  for (const [text, message] of faults) {
    it(JSON.stringify(text), () => {
      assert.equal(check(ENGLISH, text).error?.message.slice(0, message.length), message);
    });
  }

  const unreadable = [
    ['d2-d4\nf3 lfet', '“f3 lfet” cannot be read as a jump.'],
    ['d2-d4\nthen f3', 'f3 is only half of a jump.'],
    ['d2-d4\nf3 down to d3', 'Jump 2: “f3 down to d3” cannot be read as a jump.'],
    ['d2 up over d3', 'Jump 1: “d2 up over d3” cannot be read as a jump.'],
    ['1. d2-d4\n2. f3-\n3. e1-e3', 'f3 is only half of a jump.'],
    ['First d2 too d5\nf3-d3', '“d2 too” cannot be read'],
    ['d2-d4\nthen f3d\ne1-e3', 'f3d is only half'],
    ['d2-d4\nsix to four', 'There is no hole “six”.'],
    ['d2-d4\n3f-3d', 'There is no hole “3f”.'],
    ['d2-d4\nf3-de', 'There is no hole “de”.'],
    ['4 2 4 4\n2 3 4 3', 'The notation of “4 2 4 4 2 3 4 3” is not known.'],
  ];
  for (const [text, reason] of unreadable) {
    it(`is quoted, with an example: ${JSON.stringify(text)}`, () => {
      const { message } = check(ENGLISH, text).error;
      assert.ok(message.includes(reason), message);
      assert.match(message, /Write a jump like d2-d4\.$/);
    });
  }

  it('has a direction between two holes held to the board as it is seen', () => {
    assert.match(check(TRIANGLE, '4 up-left to 1').error.message, /^Jump 1: “4 up-left to 1”/);
    assert.equal(check('square:xxoxo', 'a1-c1 (right) -> e1').solved, true);
    assert.match(check('square:xxoxo', 'a1 right to c1 left to e1').error.message, /^Jump 2/);
  });

  it('names a letter that is no hole', () => {
    const { error } = check(TRIANGLE, '6 over 3 to 1\nF over A to 6');
    assert.match(error.message, /^Jump 2: There is no hole “F”.* like 4-1\.$/);
  });

  const slips = [
    ['triangle:o/xx/oxx/xoxx/oxooo', '10-8, 2-9, 12-5, 3-6, 10-8, 7-9, 5-14', 4, '3 to 6 is not'],
    ['triangle:o/xx/oxx/xoxx/oxooo', '10-8, 2-9, 8-5, 3-10, 10-8, 7-9, 5-14', 3, '8 to 5 is not'],
    ['triangle:o/xx/ooo/xxxo/xxoxo', '12-5, 3-5, 14-5, 11-4, 2-7, 7-9, 9-2', 2, '3 to 5 is not'],
    ['triangle:o/xo/xxx/oxxo/xxooo', '5-12, 11-13, 14-12, 2-7, 7-9, 6-13, 12-14', 1, 'a peg on 12'],
    [TRIANGLE, '4-1\n6-4\n1 to\n7-2', 3, '1 is only half'],
    [TRIANGLE, 'Move 4 to 1\nMove 64\nMove 1 to 6', 2, '64 is only half'],
    ['triangle:o/xx/oxx/xoxx/oxooo', '2-7', 1, 'already a peg on 7'],
    [ENGLISH, 'd2-d3, d4-f4', 1, 'd2 to d3 is not'],
    [
      'english:ooo/ooo/ooooooo/xxxxxox/xxooooo/oxo/oxo',
      'd4-f4, g4-e4, a5-b5, c5-c3, d7-d5, a4-c4, c3-c5, c5-e5, e5-e3',
      3,
      'a5 to b5 is not',
    ],
  ];
  for (const [puzzle, text, step, reason] of slips) {
    it(`is not regrouped or renumbered: ${JSON.stringify(text)}`, () => {
      const { error } = check(puzzle, text);
      assert.equal(error.step, step);
      assert.ok(error.message.includes(reason), error.message);
    });
  }
});

describe('the notation', () => {
  it('is the board’s own numbers, although counting from 0 would be legal too', () => {
    assert.deepEqual(check('triangle:o/xx/xxo/oooo/ooooo', '2-7'), {
      solved: false,
      pegsLeft: 3,
      moves: 1,
    });
    assert.deepEqual(check('triangle:o/xx/oxx/xoxx/oxooo', '5-14'), {
      solved: false,
      pegsLeft: 7,
      moves: 1,
    });
    const large = 'triangle21:o/oo/xxo/oxxx/ooooo/oooooo';
    assert.deepEqual(check(large, '4-13 9-18'), { solved: false, pegsLeft: 3, moves: 2 });
  });

  it('counts a triangle from 0 for a text that wins only so', () => {
    const puzzle = 'triangle:o/oo/ooo/oooo/xxoxo';
    assert.deepEqual(check(puzzle, '10-12 13-11'), solvedIn(2));
    assert.equal(check(puzzle, '10-12').error.message, 'Jump 1: There is no peg on 10.');
  });

  it('says when a 0 has made it count a triangle from 0', () => {
    assert.match(check(TRIANGLE, '4-1, 6-4, 1-6, 7-0').error.message, /has a hole 0, so/);
  });

  it('may be any of several that agree, but not one of two that differ', () => {
    assert.deepEqual(check('square:xxo/xoo/ooo', '(0,0) -> (0,2)'), {
      solved: false,
      pegsLeft: 2,
      moves: 1,
    });
    // Row first, this ends on the ring. Column first, it is legal too and ends on c6.
    const puzzle = 'english:ooo/ooo/ooooooo/oooxooo/ooooxxo/oox/ooo:f3';
    const { error } = check(puzzle, '(5,4)-(3,4) (3,3)-(3,5) (4,5)-(2,5)');
    assert.match(error.message, /more than one legal reading\. Write “e6-e4” or “f5-d5”/);
  });
});

describe('any text', () => {
  it('that lists a game as it is printed agrees with the rules', () => {
    const starts = [ENGLISH, TRIANGLE, 'diagonal:xxxx/xoxx/xxxx', 'triangular:oxx/xxxx/_xxxx'];
    const agrees = (start, choices) => {
      let position = start;
      const lines = [];
      for (const choice of choices) {
        const jumps = legalJumps(position);
        if (!jumps.length) break;
        const jump = jumps[choice % jumps.length];
        position = play(position, [jump]);
        lines.push(`${lines.length + 1}. ${jump.from} → ${jump.to}`);
      }
      const { error, pegsLeft } = check(start, lines.join('\n'));
      assert.deepEqual([error, pegsLeft], [undefined, position.match(/x/g).length]);
    };
    const choices = fc.array(fc.nat(), { maxLength: 31, size: 'max' });
    fc.assert(fc.property(fc.constantFrom(...starts), choices, agrees), { seed: 1, numRuns: 200 });
  });

  it('gets an answer with a short message', () => {
    const piece = fc.constantFrom(...'d2 d4 4 1 1. 17 e x to over - → , ( ) : Title'.split(' '));
    const unit = fc.oneof(piece, fc.constantFrom(' ', '\n'), fc.string({ unit: 'binary' }));
    const answers = (puzzle, text) => {
      assert.doesNotMatch(check(puzzle, text).error?.message ?? '', /.{160}|\{\w+\}|undefined/);
    };
    const texts = fc.array(unit, { maxLength: 30 }).map((units) => units.join(''));
    fc.assert(fc.property(fc.constantFrom(ENGLISH, TRIANGLE), texts, answers), {
      seed: 2,
      numRuns: 1000,
    });
  });

  it('of 100 KB is read, and a longer one refused', () => {
    for (const unit of ['1', 'a', ' ', '-', ':xo', '1.', 'Title\n', 'd2-', '\u0301\u0323']) {
      const text = `?${unit.repeat(100_000 / Buffer.byteLength(unit))}`;
      assert.match(check(ENGLISH, text).error.message, /^.{1,160}$/);
    }
    assert.throws(
      () => check(ENGLISH, '→'.repeat(40_000)),
      (error) => error instanceof PegError && error.code === 'answerTooLong',
    );
  });
});
