import { type NamedJump, nameJump } from '../../core/rules/board.js';
import { formatCode } from '../../core/rules/code.js';
import { countPegs } from '../../core/rules/position.js';
import type { GameView } from '../model/play-state.js';
import { starsOf } from './stars.js';

/** A game as plain data. */
export interface GameState {
  /** The start, as a puzzle code. `null` while there is no game. */
  puzzle: string | null;
  /** The position now, as a puzzle code. */
  position: string | null;
  /** The seed that makes this challenge again. `null` for a fixed puzzle. */
  seed: string | null;
  status: 'loading' | 'playing' | 'stuck' | 'won' | 'finished' | 'error';
  pegsLeft: number;
  /** The jumps that lead from `puzzle` to `position`. */
  jumps: NamedJump[];
  won: boolean;
  hints: number;
  undos: number;
  solutionViewed: boolean;
  /** Whether help counts against this run. Help stays with a puzzle until that has been won. */
  aided: boolean;
  /** The moves so far. A move is a run of jumps by one peg. */
  moves: number;
  /** The fewest moves that win. `null` while that is not proven. */
  par: number | null;
  /** 0 until won; 1 for a win; 2 without help; 3 without help and at par, or where par is `null`. */
  stars: number;
}

export function snapshot({ state: { run }, par }: GameView, seed: string | null): GameState {
  const { hints, undos, solutionViewed } = run.facts;
  return {
    puzzle: formatCode(run.start),
    position: formatCode(run.position),
    seed,
    status: run.status,
    pegsLeft: countPegs(run.position),
    jumps: run.jumps.map((jump) => nameJump(run.start.board, jump)),
    won: run.status === 'won',
    hints,
    undos,
    solutionViewed,
    aided: run.aided,
    moves: run.moves,
    par,
    stars: starsOf(run, par),
  };
}

/** Whether there are jumps that leaving the game would lose. */
export function isUnderWay({ status, jumps }: GameState): boolean {
  return jumps.length > 0 && (status === 'playing' || status === 'stuck');
}

export function snapshotWithoutGame(status: 'loading' | 'error'): GameState {
  return {
    puzzle: null,
    position: null,
    seed: null,
    status,
    pegsLeft: 0,
    jumps: [],
    won: false,
    hints: 0,
    undos: 0,
    solutionViewed: false,
    aided: false,
    moves: 0,
    par: null,
    stars: 0,
  };
}
