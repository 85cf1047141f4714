import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { check, generate } from 'peg-solitaire-element/engine';
import { FORMS, holesOf, notationsFor } from '../support/written-forms.js';

const CHALLENGES = ['triangle', 'triangle21', 'english', 'european'].flatMap((board) =>
  [3, 4, 5, 7].flatMap((startSize) =>
    ['a', 'b', 'c'].map((seed) => generate({ board, startSize, seed })),
  ),
);

/** `@` and `&` stand for numbers. */
const LABELS = `|Ex. @ |Ex @: |No. @ - |Q@) |#@ |Puzzle @ - |Puzzle @ -> |Question @. |Answer @ |Sheet @, |
  Week @-&: |Week @-&\\n|Pages @ to &\\n|Jumps @-&: |Class: @-&\\n|Level @ of &\\n|Task @.& |Try @/&\\n|
  Year @, group &\\n|@ pegs: |@-& minutes\\n|Sam (@) |Jo: |Ed\\n|Aufgabe @ (& Züge)\\n`;
const REMARKS = `| -> @ peg left| - @ pegs| → @ left| to @ peg| (@)| = @|, @ moves| @ tries|, @ to go|
  \\n@ left|\\nScore: @-&|\\nScore @/&| in @-& minutes|\\nIt took @ to & goes|, not @-&| (or @-&?)|
  \\nSent at @:&|. Ends on @|\\nPegs left: @| - @ - & tries| over @ days|\\n@ out of &| takes @ seconds`;
const NOT_UNDERSTOOD = [
  'unreadableJump',
  'halfJump',
  'unknownHole',
  'unknownNotation',
  'ambiguousAnswer',
  'noJumps',
];

const oneOf = (list) => fc.constantFrom(...list.replace(/\n */g, '').split('|'));
const pick = fc.noBias(fc.nat());
const answers = fc.record({
  challenge: fc.constantFrom(...CHALLENGES),
  form: fc.constantFrom(...Object.keys(FORMS)),
  label: oneOf(LABELS),
  remark: oneOf(REMARKS),
  picks: fc.tuple(pick, pick, pick),
});

/** The numbers of labels and remarks are mostly those of the solution, which fit in best. */
function write({ challenge: { puzzle, solution }, form, label, remark, picks }, length) {
  const notations = notationsFor(puzzle);
  const [, nameOf] = notations[picks[0] % 2 ? 0 : (picks[0] >> 1) % notations.length];
  const { namesTaken, write: writeMoves } = FORMS[form];
  const moves = solution
    .slice(0, length)
    .map(({ from, over, to }) => (namesTaken ? [from, over, to] : [from, to]).map(nameOf));
  const numberOf = (name) => holesOf(puzzle).findIndex((hole) => hole.name === name) + 1;
  const fill = (words, choice) => {
    const { from, to } = choice % 2 ? solution.at(-1) : solution[(choice >> 1) % solution.length];
    const [start, end] = [from, to].map(numberOf);
    const [first, second] = [
      [start, end],
      [end, start],
      [choice % 9, choice % 13],
    ][choice % 3];
    return words.replace('@', first).replace('&', second).replaceAll('\\n', '\n');
  };
  return fill(label, picks[1]) + writeMoves(moves) + fill(remark, picks[2]);
}

describe('whatever numbers its label and its remark hold', () => {
  const runs = { seed: 29, numRuns: 1500 };

  it('no unfinished answer passes', () => {
    const fails = (answer) => {
      const { puzzle, solution } = answer.challenge;
      const text = write(answer, solution.length - 1);
      assert.equal(check(puzzle, text).solved, false, `${puzzle}\n${text}`);
    };
    fc.assert(fc.property(answers, fails), runs);
  });

  it('no right answer is blamed, and most are marked', () => {
    let solvedCount = 0;
    const isNotBlamed = (answer) => {
      const { puzzle } = answer.challenge;
      const text = write(answer);
      const { solved, error } = check(puzzle, text);
      assert.ok(solved || NOT_UNDERSTOOD.includes(error?.code), `${puzzle}\n${text}`);
      if (solved) solvedCount++;
    };
    fc.assert(fc.property(answers, isNotBlamed), runs);
    assert.ok(solvedCount > runs.numRuns * 0.6, `${solvedCount} were marked`);
  });
});
