import { seededRandom, shuffled } from '../../core/random.js';
import type { Jump } from '../../core/rules/board.js';
import { namedBoard } from '../../core/rules/named-boards.js';
import { type Position, applyJump, bit, legalJumps } from '../../core/rules/position.js';
import type { Work } from '../../core/work.js';
import { type Survey, survey } from '../difficulty/analyze.js';
import { type Challenge, assertSolves } from '../generator/challenge.js';
import { TOLERANCE, bandOf } from './bands.js';
import { figuresOfLot } from './lots.js';
import { tidyPlay } from './tidy-player.js';

/** Counting takes about twice as long with each peg. This allows for 60 puzzles of 13 pegs. */
const PATIENCE = 60 * 2 ** 13;
/** After that much effort, a puzzle within this factor will do. */
const LATE_TOLERANCE = 1.9;
/** A ring seldom makes a figure more than this many times as hard. */
const RING_REACH = 12;

/**
 * A puzzle of a level: the first of its turn's lot that is in the level's band, or else the nearest
 * that was found. Under one seed, the turns go through all the lots before any comes again.
 */
export function* practiceChallenge(level: number, seed: string, turn: number): Work<Challenge> {
  const board = namedBoard('english');
  const band = bandOf(level);
  const lot = shuffled([...Array(band.lots).keys()], seededRandom(seed))[turn % band.lots];
  const random = seededRandom(`${seed} ${turn} ${level}`);
  let nearest: Challenge | undefined;
  let leastMiss = Infinity;
  let effort = 0;

  for (const candidate of figuresOfLot(board, band, lot, random)) {
    yield;
    if (!candidate) continue;
    const { figure, rings } = candidate;
    const pegs = figure.reduce((set, hole) => set | bit(hole), 0n);
    let easeLeft = 0;
    for (const goal of [null, ...shuffled(rings, random)]) {
      const start = { board, pegs, goal };
      const { figures, isWinnable } = yield* survey(start);
      effort += 2 ** figure.length;
      const ease = figures.chance * band.randomOdds;
      if (missOf(ease) < leastMiss) {
        const { chance, choices } = yield* tidyPlay(start, isWinnable);
        const miss = Math.max(missOf(ease), missOf(chance * band.tidyOdds));
        if (miss < leastMiss && choices >= band.fewestChoices) {
          nearest = { start, solution: winningLine(start, isWinnable) };
          leastMiss = miss;
        }
      }
      // The rings share out the figure's chance, so those not yet tried have at most what is left.
      easeLeft = goal === null ? ease : easeLeft - ease;
      if (leastMiss <= TOLERANCE || easeLeft < 1 / TOLERANCE || easeLeft > RING_REACH) break;
    }
    if (leastMiss <= (effort > PATIENCE ? LATE_TOLERANCE : TOLERANCE)) break;
  }

  if (!nearest) throw new Error(`Lot ${lot} has no puzzle for level ${level}`);
  assertSolves(nearest.start, nearest.solution);
  return nearest;
}

/** How many times too easy or too hard. Infinite for a puzzle that cannot be won. */
function missOf(ease: number): number {
  return Math.max(ease, 1 / ease);
}

function winningLine(position: Position, isWinnable: Survey['isWinnable']): Jump[] {
  const jump = legalJumps(position).find((next) => isWinnable(applyJump(position, next)));
  return jump ? [jump, ...winningLine(applyJump(position, jump), isWinnable)] : [];
}
