import type { Jump } from '../../core/rules/board.js';
import { type Position, countPegs } from '../../core/rules/position.js';
import type { Work } from '../../core/work.js';
import { searchBeams } from '../solver/beam.js';
import { type SearchContext, searchContext } from '../solver/context.js';
import { PositionTable } from '../solver/position-table.js';
import { DEFAULT_MAX_NODES, solve } from '../solver/solve.js';
import { flippedHigh, flippedLow, isLegal, toWords } from '../solver/words.js';
import { pegsOutOfReach } from './stranded.js';

export interface BestFinish {
  pegsLeft: number;
  jumps: Jump[];
  /** No way leaves fewer. */
  proven: boolean;
}

const NODES_PER_TURN = 200;
const FIRST_CAPACITY = 1 << 10;
const MAX_CAPACITY = 1 << 22;

/**
 * The fewest pegs that can be left, wherever they stand. Beams find a good way quickly. It is proven
 * once it reaches what is known to be the least, or once every way has been tried.
 */
export function* bestFinish(start: Position, maxNodes = DEFAULT_MAX_NODES): Work<BestFinish> {
  const position = { ...start, goal: null };
  const pegCount = countPegs(position);
  const { verdict, solution, nodes: used } = yield* solve(position, maxNodes / 2);
  if (solution) return { pegsLeft: 1, jumps: solution, proven: true };

  const leastIfStranded = Math.min(pegsOutOfReach(position).length + 1, pegCount);
  const least = Math.max(verdict === 'lost' ? 2 : 1, leastIfStranded);
  let nodes = used;
  let turnEnd = 0;
  let longest: number[] = [];
  const context: SearchContext = {
    ...searchContext(position, { memoryScale: 1, spend: (cost) => (nodes += cost) >= turnEnd }),
    finishes: [...position.board.holes.keys()],
    isWon: (depth) => depth - 1 > longest.length,
  };
  const keepIfLonger = (line: readonly number[]): void => {
    if (line.length > longest.length) longest = [...line];
  };

  const everyWay = tryEveryWay(context, keepIfLonger);
  let beams = searchBeams(context);
  let proven: boolean;
  do {
    yield;
    turnEnd = nodes + NODES_PER_TURN;
    const { value: line } = beams.next();
    if (line) {
      keepIfLonger(line);
      beams = searchBeams(context);
    }
    turnEnd = nodes + NODES_PER_TURN;
    proven = everyWay.next().done || pegCount - longest.length === least;
  } while (!proven && nodes < maxNodes);
  const jumps = longest.map((jump) => context.jumps[jump]);
  return { pegsLeft: pegCount - jumps.length, jumps, proven };
}

/** Reports the line to every position that can be reached. */
function tryEveryWay(
  { jumps, masks, pegs, spend }: SearchContext,
  reached: (line: readonly number[]) => void,
): Work<void> {
  const seen = new PositionTable(FIRST_CAPACITY);
  const line: number[] = [];

  function* visit(low: number, high: number): Work<void> {
    reached(line);
    if (spend(1)) yield;
    if (seen.shouldGrow(MAX_CAPACITY)) yield* seen.grow();
    seen.add(low, high);
    for (let jump = 0; jump < jumps.length; jump++) {
      if (!isLegal(masks, jump, low, high)) continue;
      const nextLow = low ^ flippedLow(masks, jump);
      const nextHigh = high ^ flippedHigh(masks, jump);
      if (seen.has(nextLow, nextHigh)) continue;
      line.push(jump);
      yield* visit(nextLow, nextHigh);
      line.pop();
    }
  }
  return visit(...toWords(pegs));
}
