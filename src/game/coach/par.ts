/** Finds a win in the fewest moves: among those that ship, by counting, or else by search. */
import type { Jump } from '../../core/rules/board.js';
import { formatCode, isLattice } from '../../core/rules/code.js';
import { MAX_PEGS_FOR_PAR } from '../../core/rules/moves.js';
import { type Position, countPegs } from '../../core/rules/position.js';
import { MAX_GRADED_PEGS } from '../../engine/difficulty/grading.js';
import { knownShortest } from '../../engine/known/known-pars.js';
import { boards, runJob } from '../../platform/worker/runners.js';

/** On a board of any shape, so few pegs are counted in no time. */
const FEW_PEGS = 10;

function isCountable(start: Position, mostPegs = MAX_GRADED_PEGS): boolean {
  return countPegs(start) <= (isLattice(start.board.name) ? FEW_PEGS : mostPegs);
}

/** `null` where none will be proven, and `undefined` where that takes a while. A win is worth a wait. */
export function shortestAtOnce(start: Position, isWon: boolean): Jump[] | null | undefined {
  const known = knownShortest(start);
  if (known || countPegs(start) > MAX_PEGS_FOR_PAR) return known ?? null;
  const canCount = boards.now && isCountable(start, isWon ? MAX_GRADED_PEGS : FEW_PEGS);
  return canCount ? (boards.now!.countShortest(start) ?? null) : undefined;
}

export async function findShortest(start: Position, signal: AbortSignal): Promise<Jump[] | null> {
  const known = shortestAtOnce(start, false);
  if (known !== undefined) return known;
  const code = formatCode(start);
  if (isCountable(start)) {
    const options = { signal, light: isCountable(start, FEW_PEGS) };
    return (
      (await boards.use(({ runner }) => runner.run('shortestByCounting', [code], options))) ?? null
    );
  }
  const { solution, proven } = await runJob('shortest', [code], { signal });
  return (proven && solution) || null;
}
