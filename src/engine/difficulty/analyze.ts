import type { Board } from '../../core/rules/board.js';
import { type Position, applyJump, bit, legalJumps } from '../../core/rules/position.js';
import { Problem } from '../../core/problem.js';
import type { Work } from '../../core/work.js';
import { PositionIndex, toWords } from './position-index.js';

export interface Figures {
  /** The number of winning sequences of jumps. */
  solutions: bigint;
  /** The chance of winning when each jump is picked at random from the legal ones. */
  chance: number;
  firstJumps: number;
  winningFirstJumps: number;
}

export interface Survey {
  figures: Figures;
  /** For any position that the start leads to. */
  isWinnable: (position: Position) => boolean;
}

/** More than any position of the triangles has; the next size up would take many seconds. */
const MAX_POSITIONS = 2 ** 21;
const POSITIONS_PER_PAUSE = 2000;
const PAUSED = -1;

/** Four words for each jump from a hole: its three holes, then the two that must hold pegs. */
function masksOfJumpsFrom(board: Board, hole: number): Int32Array {
  const masks = board.jumps
    .filter(({ from }) => from === hole)
    .flatMap(({ from, over, to }) => [
      ...toWords(bit(from) | bit(over) | bit(to)),
      ...toWords(bit(from) | bit(over)),
    ]);
  return Int32Array.from(masks);
}

function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

export function* analyze(start: Position): Work<Figures> {
  return (yield* survey(start)).figures;
}

/** Counts exactly, by visiting each reachable position once. */
export function* survey(start: Position): Work<Survey> {
  const { board, goal } = start;
  const masksByHole = board.holes.map((_, hole) => masksOfJumpsFrom(board, hole));
  const index = new PositionIndex();
  const chances: number[] = [];
  // Most positions are lost, and a plain 0 takes no memory of its own, as a bigint does.
  const solutions: (bigint | 0)[] = [];
  const record = (low: number, high: number, chance: number, count: bigint): number => {
    chances.push(chance);
    solutions.push(count === 0n ? 0 : count);
    return index.add(low, high);
  };
  const finishes = goal === null ? board.holes.keys() : [goal];
  for (const hole of finishes) record(...toWords(bit(hole)), 1, 1n);

  // A pause unwinds the recursion. Setting out again is cheap, as finished positions are recorded.
  let pauseAt = 0;
  /** The position's number in the index, or `PAUSED`. */
  function visit(low: number, high: number): number {
    const known = index.find(low, high);
    if (known >= 0) return known;
    if (index.size > pauseAt) return PAUSED;
    let jumpCount = 0;
    let chance = 0;
    let count = 0n;
    for (let firstHole = 0; firstHole <= 32; firstHole += 32) {
      const word = firstHole === 0 ? low : high;
      // Each round clears the lowest bit.
      for (let pegs = word; pegs !== 0; pegs &= pegs - 1) {
        const masks = masksByHole[firstHole + lowestBit(pegs)];
        for (let i = 0; i < masks.length; i += 4) {
          if ((low & masks[i]) !== masks[i + 2] || (high & masks[i + 1]) !== masks[i + 3]) continue;
          const child = visit(low ^ masks[i], high ^ masks[i + 1]);
          if (child === PAUSED) return PAUSED;
          jumpCount++;
          chance += chances[child];
          const wins = solutions[child];
          if (wins) count += wins;
        }
      }
    }
    return record(low, high, jumpCount === 0 ? 0 : chance / jumpCount, count);
  }

  let root = PAUSED;
  while (root === PAUSED) {
    if (index.size > MAX_POSITIONS) throw new Problem('tooLargeToCount');
    pauseAt = index.size + POSITIONS_PER_PAUSE;
    root = visit(...toWords(start.pegs));
    yield;
  }
  const firstJumps = legalJumps(start);
  const isWinnable = ({ pegs }: Position): boolean => solutions[index.find(...toWords(pegs))] > 0;
  const figures = {
    solutions: BigInt(solutions[root]),
    chance: chances[root],
    firstJumps: firstJumps.length,
    winningFirstJumps: firstJumps.filter((jump) => isWinnable(applyJump(start, jump))).length,
  };
  return { figures, isWinnable };
}
