import type { Jump } from '../../core/rules/board.js';
import { type Position, applyJump, countPegs, legalJumps } from '../../core/rules/position.js';
import { Problem } from '../../core/problem.js';
import type { Work } from '../../core/work.js';
import { type Figures, type Survey, survey } from '../difficulty/analyze.js';
import type { Challenge } from '../generator/challenge.js';
import { MAX_GRADED_PEGS } from '../difficulty/grading.js';
import { knownShortest } from '../known/known-pars.js';
import { prove, proveShortest } from '../prove.js';

/** Small budgets, as a sheet may have 48 challenges. Nodes, unlike time, give one key everywhere. */
const PAR_NODES = 200_000;
const NODES_PER_FINISH = 20_000;
const POSITIONS_PER_PAUSE = 100;

/** What a sheet's key says of a challenge. Each is absent where it is too much work to prove. */
export interface KeyFacts {
  figures?: Figures;
  /** A win in the fewest moves. */
  parLine?: Jump[];
  /** Every hole on which a win can end, in reading order. */
  finishes?: number[];
  /** Whether all solutions have the same jumps, each as many times, and differ only in order. */
  hasOneSetOfJumps?: boolean;
}

export type SheetChallenge = Challenge & KeyFacts;

export function* withKeyFacts(challenge: Challenge): Work<SheetChallenge> {
  const { start } = challenge;
  const counted = yield* surveyIfCountable(start);
  return {
    ...challenge,
    figures: counted?.figures,
    parLine: knownShortest(start) ?? (yield* searchForPar(start)),
    // A puzzle that could be counted is small enough to search to the end.
    finishes: yield* searchForFinishes(start, counted ? undefined : NODES_PER_FINISH),
    hasOneSetOfJumps: counted && (yield* hasOneSetOfJumps(start, counted)),
  };
}

function* surveyIfCountable(start: Position): Work<Survey | undefined> {
  if (countPegs(start) > MAX_GRADED_PEGS) return undefined;
  try {
    return yield* survey(start);
  } catch (error) {
    if (error instanceof Problem && error.code === 'tooLargeToCount') return undefined;
    throw error;
  }
}

/**
 * Goes through the winnable positions, one jump deeper at a time. Two ways to one of them can be
 * finished alike, so if their jumps differ, so do those of two solutions. Solutions that end on
 * different holes differ too, as the same jumps in any order leave the same pegs.
 */
function* hasOneSetOfJumps(start: Position, { isWinnable }: Survey): Work<boolean> {
  let visited = 0;
  // The pegs of each position, and the sorted numbers of the jumps on one way to it.
  let layer = new Map<bigint, number[]>([[start.pegs, []]]);
  for (let pegsLeft = countPegs(start); pegsLeft > 1; pegsLeft--) {
    const next = new Map<bigint, number[]>();
    for (const [pegs, played] of layer) {
      const position = { ...start, pegs };
      for (const jump of legalJumps(position)) {
        const child = applyJump(position, jump);
        if (!isWinnable(child)) continue;
        const way = [...played, start.board.jumps.indexOf(jump)].sort((a, b) => a - b);
        const otherWay = next.get(child.pegs);
        if (otherWay?.some((number, i) => number !== way[i])) return false;
        next.set(child.pegs, way);
      }
      if (++visited % POSITIONS_PER_PAUSE === 0) yield;
    }
    layer = next;
  }
  return layer.size === 1;
}

/** For a start that is known to be winnable. One undecided hole leaves the whole list out. */
function* searchForFinishes(start: Position, maxNodes?: number): Work<number[] | undefined> {
  if (start.goal !== null) return [start.goal];
  const finishes: number[] = [];
  for (const goal of start.board.holes.keys()) {
    const ringed = { ...start, goal };
    const verdict = knownShortest(ringed) ? 'winnable' : (yield* prove(ringed, maxNodes)).verdict;
    if (verdict === 'unknown') return undefined;
    if (verdict === 'winnable') finishes.push(goal);
  }
  return finishes;
}

function* searchForPar(start: Position): Work<Jump[] | undefined> {
  const { solution, proven } = yield* proveShortest(start, PAR_NODES);
  return proven ? solution : undefined;
}
