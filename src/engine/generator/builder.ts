import type { Board, Jump } from '../../core/rules/board.js';
import { type Position, applyJump, complement, legalJumps } from '../../core/rules/position.js';
import { Problem } from '../../core/problem.js';
import type { Work } from '../../core/work.js';
import { type Challenge, type Goal, challengeEndingOn } from './challenge.js';
import { type Line, knownLines } from '../known/known-lines.js';
import { type Random, pick } from '../../core/random.js';

/** What the challenges of one series have in common. */
export interface ChallengeKind {
  board: Board;
  pegs: number;
  goal: Goal;
  shape?: 'symmetric';
}

// Every published seed depends on these numbers.
const FREE_WALKS = 24;
const WALKS_PER_FOOTHOLD = 8;
const LONGEST_WALK_FROM_FOOTHOLD = 12;

/** The known lines long enough for a kind of challenge. */
export function linesFor({ board, pegs, goal }: ChallengeKind): Line[] {
  const toGoal = knownLines(board).filter(
    ({ finish }) => typeof goal !== 'number' || finish === goal,
  );
  const lines = toGoal.filter(({ jumps }) => jumps.length >= pegs - 1);
  if (lines.length) return lines;
  const max = Math.max(...toGoal.map(({ jumps }) => jumps.length)) + 1;
  throw new Problem('goalOutOfReach', { goal: board.holes[goal as number].name, max }, 'goal');
}

/**
 * Builds a challenge backwards from one peg by undoing random jumps. Near a full board such walks
 * run out of room, so they set out from ever later footholds on a known line. The last foothold
 * has all the pegs already, so this cannot fail.
 */
export function* build(kind: ChallengeKind, random: Random): Work<Challenge> {
  const { board, pegs, goal } = kind;
  const lines = linesFor(kind);
  const finishes = [...new Set(lines.map((line) => line.finish))];
  const finish = pick(finishes, random);
  const linesToFinish = lines.filter((line) => line.finish === finish);
  const { jumps } = pick(linesToFinish, random);

  /** How many of the line's last jumps the foothold keeps. */
  let kept = 0;
  for (;;) {
    const foothold = challengeEndingOn(board, finish, goal, jumps.slice(jumps.length - kept));
    const walks = kept === 0 ? FREE_WALKS : WALKS_PER_FOOTHOLD;
    for (let walk = 0; walk < walks; walk++) {
      const challenge = walkBack(foothold, pegs, random);
      if (challenge) return challenge;
      yield;
    }
    kept = Math.max(kept + 1, pegs - 1 - LONGEST_WALK_FROM_FOOTHOLD);
  }
}

function walkBack(challenge: Challenge, pegs: number, random: Random): Challenge | undefined {
  while (challenge.solution.length < pegs - 1) {
    const jumps = undoableJumps(challenge.start);
    if (!jumps.length) return undefined;
    challenge = undo(challenge, pick(jumps, random));
  }
  return challenge;
}

/** The jumps that could have led to a position. */
export function undoableJumps(position: Position): Jump[] {
  return legalJumps(complement(position));
}

export function undo({ start, solution }: Challenge, jump: Jump): Challenge {
  return { start: applyJump(start, jump), solution: [jump, ...solution] };
}
