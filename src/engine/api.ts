/** Rules, generator, solver and checker as synchronous functions on puzzle codes and plain data. */
import { Problem } from '../core/problem.js';
import { readPuzzle } from '../core/reading/puzzle.js';
import { type NamedJump, nameJumps } from '../core/rules/board.js';
import { formatCode } from '../core/rules/code.js';
import * as rules from '../core/rules/position.js';
import type { Verdict } from '../core/rules/position.js';
import { runToEnd } from '../core/work.js';
import { type GivenJumps, onPuzzle, readBudget, readJumps } from './arguments.js';
import type { Settings } from './board-settings.js';
import { checkAnswer, isTooLong } from './check/answer.js';
import { describeReason } from './check/fault.js';
import { analyze as measure } from './difficulty/analyze.js';
import { type Published, publish } from './generator/published.js';
import { describe, needText, withPegErrors } from './peg-error.js';
import { prove, proveShortest } from './prove.js';
import { readSettings } from './settings.js';
import {
  MAX_COUNT,
  type SheetRecipe,
  type SheetSettings,
  challengeRecipeOf,
  readSheetRecipe,
  seriesRecipe,
  sheetWithSeed,
} from './sheets/sheet-recipe.js';
import { challengesOf } from './sheets/sheet.js';

export type { NamedJump as Jump, Published as Challenge, Settings, Verdict };

export interface SolveResult {
  verdict: Verdict;
  solution?: NamedJump[];
}

export interface ShortestResult extends SolveResult {
  /** The moves of `solution`. A move is a run of jumps by one peg. */
  moves?: number;
  /** No win has fewer moves. True for a `lost` puzzle, and false for an `unknown` one. */
  proven: boolean;
}

export interface CheckResult {
  solved: boolean;
  pegsLeft: number;
  /** The moves that the legal jumps make. */
  moves: number;
  /** The first bad jump, counted from 1. `code` is the key of its message. */
  error?: { step: number; code: string; message: string };
}

/** The canonical code for a code, a classic's name or a typed diagram. */
export function parsePuzzle(text: string, board?: string | null): string {
  return withPegErrors(() =>
    formatCode(readPuzzle(needText('text', text), needText('board', board ?? ''))),
  );
}

export function legalJumps(puzzle: string): NamedJump[] {
  return onPuzzle(puzzle, (position) => nameJumps(position.board, rules.legalJumps(position)));
}

/** The code after those jumps. */
export function play(puzzle: string, jumps: GivenJumps): string {
  return onPuzzle(puzzle, (start) => formatCode(rules.applyJumps(start, readJumps(start, jumps))));
}

/** One puzzle with a solution. The same seed and settings always give the same one. */
export function generate(settings?: Settings): Published {
  return withPegErrors(() => makeSheet(seriesRecipe(readSettings(needSettings(settings)), 1))[0]);
}

/** Four challenges, or `count`, no two alike; or those of `puzzles`, or of a sheet's `code`. */
export function generateSheet(settings?: SheetSettings): Published[] {
  return withPegErrors(() => makeSheet(readSheetRecipe(needSettings(settings), MAX_COUNT)));
}

/** The exact number of solutions, and the exact chance that random play wins. */
export function analyze(puzzle: string): { solutions: bigint; chance: number } {
  const { solutions, chance } = onPuzzle(puzzle, (position) => runToEnd(measure(position)));
  return { solutions, chance };
}

/** Proves the puzzle `winnable` or `lost`, or answers `unknown` when `maxNodes` runs out. */
export function solve(puzzle: string, options?: { maxNodes?: number }): SolveResult {
  return onPuzzle(puzzle, (position) => {
    const { verdict, solution } = runToEnd(prove(position, readBudget(options)));
    return solution ? { verdict, solution: nameJumps(position.board, solution) } : { verdict };
  });
}

/** A solution with the fewest moves. When `maxNodes` runs out, the best so far, not `proven`. */
export function shortest(puzzle: string, options?: { maxNodes?: number }): ShortestResult {
  return onPuzzle(puzzle, (position) => {
    const { verdict, solution, moves, proven } = runToEnd(
      proveShortest(position, readBudget(options)),
    );
    if (!solution) return { verdict, proven };
    return { verdict, solution: nameJumps(position.board, solution), moves, proven };
  });
}

/** Reads typed or pasted steps, and says whether they solve the puzzle. */
export function check(puzzle: string, text: string): CheckResult {
  return onPuzzle(puzzle, (position) => {
    if (isTooLong(needText('text', text))) throw new Problem('answerTooLong');
    const { solved, pegsLeft, jumps, fault } = checkAnswer(formatCode(position), text);
    const moves = jumps.filter(([from], i) => from !== jumps[i - 1]?.[1]).length;
    if (!fault) return { solved, pegsLeft, moves };
    const { step, code } = fault;
    const message = describe('badStep', { step, reason: describeReason(fault, describe) });
    return { solved, pegsLeft, moves, error: { step, code, message } };
  });
}

function makeSheet(unseeded: SheetRecipe): Published[] {
  const recipe = sheetWithSeed(unseeded);
  return runToEnd(challengesOf(recipe)).map((challenge) =>
    publish(challenge, challengeRecipeOf(recipe)),
  );
}

function needSettings(settings: Settings | undefined): Settings {
  if (typeof (settings ?? {}) !== 'object')
    throw new Problem('wrongType', { name: 'settings', type: 'object' });
  return settings ?? {};
}
