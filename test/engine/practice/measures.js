// What tests and the benchmark measure of a puzzle. None of it uses the code that grades practice.
import { dailyPuzzle } from 'peg-solitaire-element/engine';
import { addDays } from '../../../.build/src/core/dates.js';
import { parseCode } from '../../../.build/src/core/rules/code.js';
import {
  applyJump,
  countPegs,
  isWon,
  legalJumps,
  pegHoles,
} from '../../../.build/src/core/rules/position.js';
import { shapeKey } from '../../../.build/src/core/rules/symmetry.js';
import { runToEnd } from '../../../.build/src/core/work.js';
import { survey } from '../../../.build/src/engine/difficulty/analyze.js';

/**
 * A model player makes a jump `liking` times as readily for each pair of pegs that it leaves side by
 * side, and makes no mistake in the last `sight` jumps.
 */
export const TIDY = { liking: 2, sight: 3 };
export const LONG_CHAIN = 4;

export const range = (count, first = 0) => Array.from({ length: count }, (_, i) => first + i);
export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];
export const median = (values) => quantile(values, 0.5);
export const shareOf = (items, holds) => items.filter(holds).length / items.length;

export const sunday = (week) => dailyPuzzle({ date: addDays('2027-01-10', 7 * week) });

/** The same for a figure however it is turned or mirrored, and wherever its ring is. */
export const figureOf = (start) => shapeKey({ ...start, goal: null });

function countPairs(position) {
  const places = pegHoles(position).map((hole) => position.board.holes[hole]);
  const taken = new Set(places.map(({ column, row }) => 10 * row + column));
  return [...taken].reduce((sum, place) => sum + taken.has(place + 1) + taken.has(place + 10), 0);
}

function remembering(keyOf, compute) {
  const known = new Map();
  return (...values) => {
    const key = keyOf(...values);
    if (!known.has(key)) known.set(key, compute(...values));
    return known.get(key);
  };
}

export function measure(puzzle) {
  const start = parseCode(puzzle);
  const { figures, isWinnable } = runToEnd(survey(start));
  const byPegs = ({ pegs }) => pegs;
  const pairsOf = remembering(byPegs, countPairs);

  /** The exact chance that a model player wins in one try. */
  function chanceOf({ liking, sight }) {
    const from = remembering(byPegs, (position) => {
      if (!isWinnable(position)) return 0;
      if (countPegs(position) <= sight + 1) return 1;
      let [wins, weights] = [0, 0];
      for (const jump of legalJumps(position)) {
        const after = applyJump(position, jump);
        const weight = liking ** pairsOf(after);
        weights += weight;
        wins += weight * from(after);
      }
      return wins / weights;
    });
    return from(start);
  }

  /** The fewest moves of a win in which no move has more than `longest` jumps. */
  function fewestMoves(longest) {
    const from = remembering(
      ({ pegs }, moving, length) => `${pegs} ${moving} ${length}`,
      (position, moving, length) => {
        if (isWon(position)) return 0;
        const counts = legalJumps(position).map((jump) => {
          const after = applyJump(position, jump);
          if (!isWinnable(after)) return Infinity;
          if (jump.from !== moving) return 1 + from(after, jump.to, 1);
          return length < longest ? from(after, jump.to, length + 1) : Infinity;
        });
        return Math.min(...counts);
      },
    );
    return from(start);
  }

  return {
    start,
    pegs: countPegs(start),
    randomOdds: 1 / figures.chance,
    chanceOf: remembering(JSON.stringify, chanceOf),
    get tidyOdds() {
      return 1 / this.chanceOf(TIDY);
    },
    fewestMoves,
    parNeedsLongChain: (par) => fewestMoves(LONG_CHAIN - 1) > par,
  };
}
