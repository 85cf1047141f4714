import type { Position, Proof } from '../../core/rules/position.js';
import type { Work } from '../../core/work.js';
import { searchBeams } from './beam.js';
import { searchContext } from './context.js';
import { searchDepthFirst } from './depth-first.js';

/** A node is about the work of searching one position; other work is counted to match. */
export const DEFAULT_MAX_NODES = 10_000_000;
/** A budget above the default may also take this many times the memory. */
const LARGE_MEMORY_SCALE = 4;
/** In nodes. Turns start short, since code that is not yet compiled is some fifty times slower. */
const SHORTEST_TURN = 20;
const LONGEST_TURN = 100;
const FIRST_BEAM_TURN = 4;
const MANY_PEGS = 30;
const MAX_TURNS_PER_BEAM = 16;

/** Decides a position within a budget of nodes, and says how many it used. */
export function* solve(
  position: Position,
  maxNodes = DEFAULT_MAX_NODES,
): Work<Proof & { nodes: number }, never> {
  let nodes = 0;
  let turnEnd = 0;
  const context = searchContext(position, {
    memoryScale: maxNodes > DEFAULT_MAX_NODES ? LARGE_MEMORY_SCALE : 1,
    spend(cost) {
      nodes += cost;
      return nodes >= turnEnd;
    },
  });
  const { jumps, pegs, finishes } = context;
  if (!finishes.length) return { verdict: 'lost', nodes };

  const depthFirst = searchDepthFirst(context);
  const beams = searchBeams(context);
  let nextBeamTurn = FIRST_BEAM_TURN;
  for (let turn = 0; ; turn++) {
    yield;
    turnEnd = Math.min(nodes + turnLength(turn), maxNodes);
    const isBeamTurn = turn === nextBeamTurn;
    if (isBeamTurn) nextBeamTurn += turnsPerBeam(turn, pegs.length);
    const { done, value } = isBeamTurn ? beams.next() : depthFirst.next();
    if (value) return { verdict: 'winnable', solution: value.map((jump) => jumps[jump]), nodes };
    // Beams end only with a win.
    if (done) return { verdict: 'lost', nodes };
    if (nodes >= maxNodes) return { verdict: 'unknown', nodes };
  }
}

function turnLength(turn: number): number {
  return Math.min(SHORTEST_TURN + Math.floor(turn / 2), LONGEST_TURN);
}

/**
 * Beams start with every other turn. With many pegs they keep it, as a long proof of loss is out
 * of reach. With fewer, a win that is slow to show is rarely there, and they get less.
 */
function turnsPerBeam(turn: number, pegCount: number): number {
  if (pegCount > MANY_PEGS) return 2;
  return Math.min(2 + Math.floor(turn / 32), MAX_TURNS_PER_BEAM);
}
