import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { PegError, parsePuzzle } from 'peg-solitaire-element/engine';

const ROWS = 'xxx/xxx/xxxxxxx/xxxoxxx/xxxxxxx/xxx/xxx';
const ENGLISH = `english:${ROWS}`;
const CROSS = 'english:ooo/oxo/ooxxxoo/oooxooo/oooxooo/ooo/ooo:d4';
const PADDED = '..xxx../..xxx../xxxxxxx/xxxoxxx/xxxxxxx/..xxx../..xxx..';
const NAMED = [
  ENGLISH,
  'english:ooo/oxo/ooxxxoo/oooxooo/oooxooo/ooo/ooo',
  'european:oxx/xxxxx/xxxxxxx/xxxxxxx/xxxxxxx/xxxxx/xxx',
  'triangle:o/xx/xxx/xxxx/xxxxx',
  'triangle21:x/xx/xox/xxxx/xxxxx/xxxxxx',
  'wiegleb:xxx/xxx/xxx/xxxxxxxxx/xxxxoxxxx/xxxxxxxxx/xxx/xxx/xxx',
  'diamond:x/oxx/xxxxx/xxxxxxx/xxxxxxxxx/xxxxxxx/xxxxx/xxx/x',
];

describe('a puzzle is read', () => {
  const labelled = ROWS.split('/').map((row, i) => `${i + 1} ${[...row].join(' ')}`);
  const cases = [
    [` “${ENGLISH.toUpperCase()} : D4” `, `${ENGLISH}:d4`],
    [`${ENGLISH}:17`, `${ENGLISH}:d4`],
    [ENGLISH.replace('o', 'o\n'), ENGLISH],
    [`Monday’s puzzle\n${ENGLISH}`, ENGLISH],
    [ENGLISH, ENGLISH, 'nonsense'],
    [' Cross\n', CROSS, 'triangle'],
    [PADDED, ENGLISH],
    [PADDED.replaceAll('.', '_'), ENGLISH],
    [['  a b c d e f g', ...labelled, '  a b c d e f g'].join('\n'), ENGLISH],
    [`\`\`\`\n${ROWS.replaceAll('/', '\n')}\n\`\`\``, ENGLISH],
    ['oo○/ooo', 'square:xxo/xxx'],
    ['[[1,1,0],\n[1,1,1]]', 'square:xxo/xxx'],
    ['__xxx\n__xox\nxxxxxxx', 'square:__xxx/__xox/xxxxxxx'],
    ['_xxx/xxx/xxxxxxx/xxxoxxx/xxxxxxx/xxx/xxx', `square:_${ROWS}`],
    ['xxx/xox/xxx', 'diagonal:xxx/xox/xxx', ' Diagonal '],
    [ROWS, 'diagonal:__xxx/__xxx/xxxxxxx/xxxoxxx/xxxxxxx/__xxx/__xxx', 'diagonal'],
    ['   o\n  x x\n x x x\nx x x x', 'triangular:o/xx/xxx/xxxx', 'triangular'],
    ['o/xx/xxx/xxxx/xxxxx', 'square:o/xx/xxx/xxxx/xxxxx', 'square'],
    [NAMED[2].split(':')[1], NAMED[2], 'FRENCH'],
    ['[[1,1,0],[0,0,1],[0,0,0]]', 'square:xxo/oox/ooo'],
    ['[[1, 1, 0], [0, 0, 1], [0, 0, 0]]', 'square:xxo/oox/ooo'],
    ['[[1],[1,1],[1,0,1],[1,1,1,1],[1,1,1,1,1]]', 'triangle:x/xx/xox/xxxx/xxxxx'],
    ['[0, None, None],\n[1, 1, 0],\n[0, 0, 0]', 'square:o/xxo/ooo'],
    ['[\n[-1, 1, -1],\n[1, 1, 0],\n[-1, 0, -1]\n]', 'square:_x/xxo/_o'],
    ['-X0-\nXX00\n-00-', 'square:_xo/xxoo/_oo'],
    ['int[][] board = {{1,1,0},{0,0,1}};', 'square:xxo/oox'],
    ['board = (\n (null, 1, null),\n (1, 1, 0),\n)', 'square:_x/xxo'],
    ['array([[1., 1., 0.],\n       [0., 0., 1.]], dtype=float32)', 'square:xxo/oox'],
    ["[['X', 'X', 'O'], [' ', 'O', 'X']]", 'square:xxo/_ox'],
    ['[[-1.  1.  1.]\n [ 1.  1.  0.]]', 'square:_xx/xxo'],
    ['1.0,1.0,0.0\n0.0,-1.0,1.0', 'square:xxo/o_x'],
    ['["xxo","xox"]', 'square:xxo/xox'],
    ['[1 1 0; 0 0 1]', 'square:xxo/oox'],
    ['-1-1 1 1 1\n 1 1 1 0 1', 'square:__xxx/xxxox'],
    ['+---+\n|xxo|\n|xxx|\n+---+', 'square:xxo/xxx'],
    [`........./${PADDED.replaceAll('/', './.').replace(/^|$/g, '.')}/.........`, ENGLISH],
    ['.....\n.●●○.\n.....', 'square:xxo'],
    ['_____\n_xxo_\n_____', 'square:xxo'],
    ['_xxo\n_xxx', 'square:_xxo/_xxx'],
    ['Puzzle 101\nx = peg, o = hole\n111\n101', 'square:xxx/xox'],
  ];
  for (const [text, code, board] of cases) {
    it(`from ${JSON.stringify(text)}`, () => assert.equal(parsePuzzle(text, board), code));
  }

  it('from a diagram of any named board, however it is typed', () => {
    const style = fc.record({
      code: fc.constantFrom(...NAMED),
      symbols: fc.constantFrom('xo', 'XO', '10', '*.', '#.', 'PO', '●○'),
      title: fc.constantFrom('', '\ufeff', 'Puzzle 10\n', 'No. 1\n', '# Cross, 1/4:\r\n\r\n'),
      spacing: fc.constantFrom('', ' ', '\t', '\u00a0', ','),
      indents: fc.array(fc.nat(6), { minLength: 9, maxLength: 9 }),
      rowEnd: fc.constantFrom('\n', '\r\n', '\r', '\n\n', ' \n', '\u2028', '/', ' / '),
    });
    const reads = ({ code, symbols, title, spacing, indents, rowEnd }) => {
      const rows = code.split(/[:/]/).slice(1);
      const typed = rows.map(
        (row, i) =>
          ' '.repeat(indents[i]) + [...row].map((s) => symbols['xo'.indexOf(s)]).join(spacing),
      );
      assert.equal(parsePuzzle(title + typed.join(rowEnd).replaceAll('...', '…')), code);
    };
    fc.assert(fc.property(style, reads), { seed: 3, numRuns: 500 });
  });
});

describe('a puzzle is refused', () => {
  const cases = [
    ['', 'unknownPuzzle'],
    ['ooo/ooo', 'noPegs'],
    ['    O\n   O O\n  O _ O\n O O O O\nO O O O O', 'noPegs', /“o” is an empty hole.*x for a peg/],
    ['000\n000', 'noPegs', /“0” is an empty hole/],
    ['#...#\n.oo..\n#...#', 'ambiguousWall', /“#” fills the corners/],
    ['x e e e x\ne o o e e\nx e e e x', 'badSymbol', /Row 1: “e”/],
    ['2211122\n1111111\n1110111', 'badSymbol', /Row 1: “2”/],
    ['n/a,1,0\n0,0,1\n1,1,1', 'badSymbol', /Row 1/],
    ['Board: xxo\nxxx', 'badSymbol', /Row 1/],
    ['x-x-o\n| | |\nx-x-x', 'extraSymbol', /Row 1: “-”/],
    ['[[1, 1, 1], [1, -1, 1]]', 'noEmptyHole'],
    ['[[1,1,0],[0,0]]', 'rowLength', /Row 2/],
    ['Diamond', 'boardAsPuzzle', /rhombus/],
    ['pyramide', 'unknownPuzzle', /pyramid,/],
    ['chinese:xxo', 'unknownBoard', /chinese/],
    ['xxo', 'unknownBoard', /hexagon/, 'hexagon'],
    [`${ENGLISH}:a1`, 'unknownHole', /a1/],
    [`${ENGLISH}:d4:d4`, 'badCode'],
    [ROWS.replaceAll('o', '.').replaceAll('x', 'o'), 'ambiguousSymbols'],
    ['xqx\nxox\nxxx', 'badSymbol', /Row 1: “q”/],
    ['xxo\nxxx\nGoal: a1', 'badSymbol', /Row 3/],
    ['xxo\n#xx', 'extraSymbol', /Row 2: “#”/],
    [ROWS.replace('xxxoxxx', 'xxxoxx'), 'rowLength', /Row 4 .* 6 instead of 7/],
    [PADDED.replace('xxx', 'xx'), 'rowLength', /Row 1 .* 2 instead of 3/],
    ['xxx/xoxx/xxxx/xxxx', 'rowLength', /Row 1 .* 3 instead of 4/],
    [ROWS, 'rowLength', /Row 2 .* 3 instead of 5/, 'european'],
    [ROWS, 'rowCount', /5 rows, not 7/, 'triangle'],
    [ROWS.slice(4), 'unknownShape', /3, 7, 7, 7, 3, 3/],
    ['  x\n xox\nxxxxx', 'unknownShape', /_/, 'square'],
    ['xxxxxxxxxxxxo', 'boardTooLarge'],
    ['xo\n'.repeat(13), 'boardTooLarge'],
    ['xxxxxxxxo\n'.repeat(8), 'boardTooLarge'],
    ['xo'.repeat(5_000_000), 'puzzleTooLong'],
  ];
  for (const [text, code, message = /./, board] of cases) {
    it(`as ${code} for ${JSON.stringify(text.slice(0, 50))}`, () => {
      assert.throws(() => parsePuzzle(text, board), { name: 'PegError', code, message });
    });
  }
});

it('any text gives a code that reads back as itself, or a short PegError', () => {
  const piece = fc.constantFrom(...'xxxxoo__//\n .1:…', 'square:', 'triangular:', 'Title', 'a1');
  const texts = fc.oneof(fc.string({ unit: piece, maxLength: 40 }), fc.string({ unit: 'binary' }));
  const boards = fc.constantFrom(undefined, 'square', 'diagonal', 'triangular', 'english');
  const holds = (text, board) => {
    let code;
    try {
      code = parsePuzzle(text, board);
    } catch (error) {
      assert.ok(error instanceof PegError, error);
      assert.doesNotMatch(error.message, /.{200}|\{\w+\}|undefined/);
      return;
    }
    assert.equal(parsePuzzle(code), code);
  };
  fc.assert(fc.property(texts, boards, holds), { seed: 4, numRuns: 3000 });
});

describe('a diagram from a form or a newspaper', () => {
  const lines = ROWS.replaceAll('/', '\n');

  it('may have spaces for line ends, or a date or a number for a title', () => {
    for (const text of [ROWS.replaceAll('/', ' '), `2027-03-14\n${lines}`, `#12\n${lines}`]) {
      assert.equal(parsePuzzle(text), ENGLISH);
    }
  });

  it('is refused when `_` stands for its empty hole', () => {
    assert.throws(() => parsePuzzle(lines.replace('o', '_')), /Row 4: “_”.*o for a hole/);
  });
});
