/** The public functions that judge a game, on puzzle codes and plain data. */

import { type Jump, type NamedJump, nameJumps } from '../../core/rules/board.js';
import { runToEnd } from '../../core/work.js';
import { type GivenJumps, onPuzzle, readBudget, readJumps } from '../arguments.js';
import { bestFinish as searchBestFinish } from './best-finish.js';
import { type JumpMark, review as reviewGame } from './review.js';
import { type Loss, whyLost as findLoss } from './why-lost.js';

interface Ends {
  from: string;
  to: string;
}

export interface ReviewResult {
  /** The fewest moves that win. `null` where that is not proven. */
  par: number | null;
  jumps: (Ends & { mark: JumpMark; choices: number; winning: number | null; better?: Ends })[];
}

/** Says of each jump of a game whether it was best, cost a move or lost. */
export function review(puzzle: string, jumps: GivenJumps): ReviewResult {
  return onPuzzle(puzzle, (start) => {
    const { holes } = start.board;
    const endsOf = ({ from, to }: Jump): Ends => ({ from: holes[from].name, to: holes[to].name });
    const played = readJumps(start, jumps);
    const { par, jumps: reviewed } = runToEnd(reviewGame(start, played));
    return {
      par,
      jumps: reviewed.map(({ mark, choices, winning, better }, index) => ({
        ...endsOf(played[index]),
        mark,
        choices,
        winning,
        ...(better && { better: endsOf(better) }),
      })),
    };
  });
}

/** The fewest pegs that can be left, wherever they stand, and a way there. */
export function bestFinish(
  puzzle: string,
  options?: { maxNodes?: number },
): { pegsLeft: number; jumps: NamedJump[]; proven: boolean } {
  return onPuzzle(puzzle, (position) => {
    const finish = runToEnd(searchBestFinish(position, readBudget(options)));
    return { ...finish, jumps: nameJumps(position.board, finish.jumps) };
  });
}

/** Why a puzzle has no solution, or `null` where it is not proven lost. */
export function whyLost(puzzle: string): { reason: Loss['reason']; holes?: string[] } | null {
  return onPuzzle(puzzle, (position) => {
    const loss = runToEnd(findLoss(position));
    if (!loss?.holes) return loss;
    return { ...loss, holes: loss.holes.map((hole) => position.board.holes[hole].name) };
  });
}
