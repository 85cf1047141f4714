/**
 * The search that decides which symmetric figures become puzzles. Seeds depend on what it finds and
 * on what it misses, so unlike the solver it may never be tuned.
 */
import type { Board, Jump } from '../../../core/rules/board.js';
import { type Position, type Proof, bit, pegHoles } from '../../../core/rules/position.js';
import type { Work } from '../../../core/work.js';
import { PositionIndex, toWords } from '../../difficulty/position-index.js';
import { type Figure, squaredDistance } from './figures.js';

interface Node {
  low: number;
  high: number;
  /** Falls as the pegs gather. */
  cost: number;
  jump?: Jump;
  parent?: Node;
}

/**
 * The holes where the last peg could end, by the rule of three: with the diagonals coloured in three
 * colours, a jump changes the count of each colour by one.
 */
export function possibleFinishes(board: Board, figure: Figure): number[] {
  // Any three holes in a line have the colours 1, 2 and 3, which cancel under exclusive or.
  const colours = board.holes.map(({ column, row }) => {
    const rising = ((column + row) % 3) + 1;
    const falling = ((column + 2 * row) % 3) + 1;
    return board.lattice === 'square' ? 4 * rising + falling : rising;
  });
  const total = figure.reduce((sum, hole) => sum ^ colours[hole], 0);
  return [...colours.keys()].filter((hole) => colours[hole] === total);
}

/** Keeps the `width` most gathered positions after each jump. `lost` means that it dropped none. */
export function* searchForWin(start: Position, width: number): Work<Proof> {
  const { board, goal } = start;
  const holes = [...board.holes.keys()];
  const distances = (target: Figure): number[] =>
    holes.map((hole) => squaredDistance(board, [hole], target));
  const fromMiddle = distances(holes);
  const fromGoal = goal === null ? fromMiddle : distances([goal]);
  const costs = holes.map((hole) => 2 * fromMiddle[hole] + fromGoal[hole]);
  const steps = board.jumps.map((jump) => {
    const { from, over, to } = jump;
    const [low, high] = toWords(bit(from) | bit(over) | bit(to));
    const [pegsLow, pegsHigh] = toWords(bit(from) | bit(over));
    return { jump, low, high, pegsLow, pegsHigh, cost: costs[to] - costs[from] - costs[over] };
  });

  const [startLow, startHigh] = toWords(start.pegs);
  let layer: Node[] = [{ low: startLow, high: startHigh, cost: 0 }];
  let hasDropped = false;
  for (let pegs = pegHoles(start).length; pegs > 1 && layer.length; pegs--) {
    if (layer.length > width) {
      layer = layer.sort((a, b) => a.cost - b.cost).slice(0, width);
      hasDropped = true;
      yield;
    }
    const seen = new PositionIndex();
    const next: Node[] = [];
    for (const parent of layer) {
      for (const step of steps) {
        if ((parent.low & step.low) !== step.pegsLow) continue;
        if ((parent.high & step.high) !== step.pegsHigh) continue;
        const low = parent.low ^ step.low;
        const high = parent.high ^ step.high;
        if (seen.find(low, high) >= 0) continue;
        seen.add(low, high);
        next.push({ low, high, cost: parent.cost + step.cost, jump: step.jump, parent });
      }
    }
    layer = next;
  }

  const win = layer.find(({ jump }) => goal === null || jump!.to === goal);
  if (!win) return { verdict: hasDropped ? 'unknown' : 'lost' };
  const solution: Jump[] = [];
  for (let node = win; node.parent; node = node.parent) solution.unshift(node.jump!);
  return { verdict: 'winnable', solution };
}
