import { type NamedJump, nameJumps } from '../../core/rules/board.js';
import { formatCode } from '../../core/rules/code.js';
import { countPegs } from '../../core/rules/position.js';
import { type Recipe, seedOf } from '../../engine/recipe.js';
import type { Game } from './game.js';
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
  /** 0 until won; 1 for a win; 2 without help; 3 without help and at par, or where none can be proven. */
  stars: number;
}

export function snapshot(game: Pick<Game, 'run' | 'par'>, recipe: Recipe): GameState {
  const { run, par = null } = game;
  const { hints, undos, solutionViewed } = run.facts;
  return {
    puzzle: formatCode(run.start),
    position: formatCode(run.position),
    seed: seedOf(recipe),
    status: run.status,
    pegsLeft: countPegs(run.position),
    jumps: nameJumps(run.start.board, run.jumps),
    won: run.status === 'won',
    hints,
    undos,
    solutionViewed,
    aided: run.aided,
    moves: run.moves,
    par,
    stars: starsOf(game),
  };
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
