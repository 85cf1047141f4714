import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { check, generate, play } from 'peg-solitaire-element/engine';
import { FORMS, holesOf, notationsFor } from '../support/written-forms.js';
import { HOLES, goalOf, pegCount } from '../support/puzzles.js';

const OWN_BOARDS = [
  'diagonal:oxxo/xxxx/oxxo/ooxo',
  'square:__oxx/xooxo/ooxoo/__oxx',
  'triangular:x/ox/xxx/oxxx',
];

const CHALLENGES = [
  ...Object.keys(HOLES).flatMap((board) => [
    generate({ board }),
    ...['few', 'more', 'many'].flatMap((startSize) =>
      ['a', 'b', 'c'].map((seed) =>
        generate({ board, startSize, seed, goal: seed === 'a' ? 'ringed' : 'any' }),
      ),
    ),
  ]),
  ...OWN_BOARDS.map((puzzle) => generate({ puzzle })),
];

/** Each move is the holes that one peg visits. */
function movesOf(solution, form) {
  const moves = [];
  for (const { from, over, to } of solution) {
    if (form.namesTaken) moves.push([from, over, to]);
    else if (form.chains && moves.at(-1)?.at(-1) === from) moves.at(-1).push(to);
    else moves.push([from, to]);
  }
  return moves;
}

/** The verdict of the rules, which share no code with the checker. */
function plainReplay(puzzle, moves, form) {
  const holes = holesOf(puzzle);
  const at = (name) => holes.find((hole) => hole.name === name);
  const jumps = moves.flatMap((move) =>
    form.namesTaken
      ? { from: move[0], over: move[1], to: move[2] }
      : move.slice(1).map((to, i) => ({ from: move[i], to })),
  );
  let position = puzzle;
  for (const [i, { from, over, to }] of jumps.entries()) {
    const bad = { solved: false, pegsLeft: pegCount(position), step: i + 1 };
    try {
      position = play(position, [{ from, to }]);
    } catch {
      return bad;
    }
    const isBetween = (axis) => 2 * at(over)[axis] === at(from)[axis] + at(to)[axis];
    if (over && !(isBetween('x') && isBetween('y'))) return bad;
  }
  const solved =
    pegCount(position) === 1 && (goalOf(puzzle) ?? jumps.at(-1).to) === jumps.at(-1).to;
  return { solved, pegsLeft: pegCount(position), step: undefined };
}

describe('a solution with any one hole replaced gets the verdict and blame of a plain replay', () => {
  for (const [name, form] of Object.entries(FORMS)) {
    it(name, () => {
      const holds = ({ puzzle, solution }, notationPick, placePick, holePick) => {
        const holes = holesOf(puzzle);
        const notations = notationsFor(puzzle);
        const [notation, nameOf] = notations[notationPick % notations.length];
        const moves = movesOf(solution, form);
        const places = moves.flatMap((move) => move.map((_, i) => [move, i]));
        const [move, i] = places[placePick % places.length];
        move[i] = holes[holePick % holes.length].name;

        const expected = plainReplay(puzzle, moves, form);
        const text = form.write(moves.map((one) => one.map(nameOf)));
        // Counted from 0, a triangle's answer shows that only by its 0 or by winning.
        const isTriangleFromZero = puzzle.startsWith('triang') && notation === 'from 0';
        fc.pre(!isTriangleFromZero || expected.solved || moves.flat().includes('1'));
        const { solved, pegsLeft, error } = check(puzzle, text);
        assert.deepEqual({ solved, pegsLeft, step: error?.step }, expected, `${puzzle}\n${text}`);
      };
      const picks = [fc.nat(), fc.nat(), fc.nat()].map((pick) => fc.noBias(pick));
      fc.assert(fc.property(fc.constantFrom(...CHALLENGES), ...picks, holds), {
        seed: 10,
        numRuns: 250,
      });
    });
  }
});
