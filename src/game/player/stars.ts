import { countPegs } from '../../core/rules/position.js';
import { centreHole } from '../../core/rules/symmetry.js';
import type { Result } from '../progress/result.js';
import type { Game } from './game.js';
import type { Run } from './run.js';

export const MAX_STARS = 3;
/** As on the small triangle. Clearing a full board with fewer pegs is no feat. */
const FEWEST_PEGS_OF_A_FULL_BOARD = 14;

/**
 * One for a win, two without help, and three without help at par, or where no par can be proven.
 * While par is still sought, the third waits.
 */
export function starsFor({ won, aided, moves = Infinity, par }: Omit<Result, 'pegsLeft'>): number {
  if (!won) return 0;
  if (aided) return 1;
  return par === null || moves <= (par ?? 0) ? MAX_STARS : 2;
}

export function starsOf({ run, par }: Pick<Game, 'run' | 'par'>): number {
  return starsFor({ won: run.status === 'won', aided: run.aided, moves: run.moves, par });
}

export function isFullBoardUnaided({ status, aided, start }: Run): boolean {
  const pegs = countPegs(start);
  const isFull = pegs === start.board.holes.length - 1 && pegs >= FEWEST_PEGS_OF_A_FULL_BOARD;
  return status === 'won' && !aided && isFull;
}

/** Whether the last jump landed in the centre of the English board. */
export function isClassicFinish({ start: { board }, jumps }: Run): boolean {
  return board.name === 'english' && jumps.at(-1)?.to === centreHole(board);
}
