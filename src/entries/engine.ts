/** Rules, generator, solver and checker as synchronous functions on puzzle codes and plain data. */
import { checkAnswer, isTooLong } from '../engine/check/answer.js';
import { describeReason } from '../engine/check/marking.js';
import { analyze as measure } from '../engine/difficulty/analyze.js';
import { prove, proveShortest } from '../engine/prove.js';
import { type Published, publish } from '../engine/generator/published.js';
import { type Settings, readSettings } from '../engine/settings.js';
import {
  MAX_COUNT,
  type SheetOrder,
  type SheetSettings,
  orderWithSeed,
  readSheetOrder,
  recipeOf,
  seriesOrder,
} from '../engine/sheets/sheet-recipe.js';
import { challengesOf } from '../engine/sheets/sheet.js';
import { textOf } from '../core/setting-values.js';
import { type Values, format } from '../core/texts/format.js';
import { type ProblemCode, problems } from '../core/texts/problems.js';
import { type NamedJump, nameJump } from '../core/rules/board.js';
import { formatCode, readHole } from '../core/rules/code.js';
import * as rules from '../core/rules/position.js';
import { Problem, excerpt } from '../core/problem.js';
import { readPuzzle } from '../core/reading/puzzle.js';
import type { Verdict } from '../core/rules/verdict.js';
import { runToEnd } from '../core/work.js';
import { diagram, svgFile } from '../board/diagram.js';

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
  /** The first bad jump, counted from 1. */
  error?: { step: number; message: string };
}

/** Bad input. `code` is for programs; `message` names the cause in English. */
export class PegError extends Error {
  override readonly name = 'PegError';

  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** The canonical code for a code, a classic's name or a typed diagram. */
export function parsePuzzle(text: string, board?: string | null): string {
  return withPegErrors(() =>
    formatCode(readPuzzle(needText('text', text), needText('board', board ?? '') || undefined)),
  );
}

export function legalJumps(puzzle: string): NamedJump[] {
  return onPuzzle(puzzle, (position) =>
    rules.legalJumps(position).map((jump) => nameJump(position.board, jump)),
  );
}

/** The code after those jumps. */
export function play(
  puzzle: string,
  jumps: readonly { from: string | number; to: string | number }[],
): string {
  return onPuzzle(puzzle, (position) => {
    if (!Array.isArray(jumps) || !Array.from(jumps).every(hasEnds)) {
      throw new Problem('wrongType', { name: 'jumps', type: '{ from, to }[]' });
    }
    const { board } = position;
    for (const [index, { from, to }] of jumps.entries()) {
      const ends = { from: textOf('from', from).trim(), to: textOf('to', to).trim() };
      const jump = rules.findJump(position, readHole(board, ends.from), readHole(board, ends.to));
      if (typeof jump === 'string') {
        const reason = describe(jump, ends);
        throw new PegError(jump, describe('badStep', { step: index + 1, reason }));
      }
      position = rules.applyJump(position, jump);
    }
    return formatCode(position);
  });
}

/** One puzzle with a solution. The same seed and settings always give the same one. */
export function generate(settings?: Settings): Published {
  return withPegErrors(() => makeSheet(seriesOrder(readSettings(needSettings(settings)), 1))[0]);
}

/** Four challenges, or `count`, no two alike; or those of `puzzles`, or of a sheet's `code`. */
export function generateSheet(settings?: SheetSettings): Published[] {
  return withPegErrors(() => makeSheet(readSheetOrder(needSettings(settings), MAX_COUNT)));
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
    return solution
      ? { verdict, solution: solution.map((jump) => nameJump(position.board, jump)) }
      : { verdict };
  });
}

/** A solution with the fewest moves. When `maxNodes` runs out, the best so far, not `proven`. */
export function shortest(puzzle: string, options?: { maxNodes?: number }): ShortestResult {
  return onPuzzle(puzzle, (position) => {
    const { verdict, solution, moves, proven } = runToEnd(
      proveShortest(position, readBudget(options)),
    );
    if (!solution) return { verdict, proven };
    return {
      verdict,
      solution: solution.map((jump) => nameJump(position.board, jump)),
      moves,
      proven,
    };
  });
}

/** Reads typed or pasted steps, and says whether they solve the puzzle. */
export function check(puzzle: string, text: string): CheckResult {
  return onPuzzle(puzzle, (position) => {
    if (isTooLong(needText('text', text))) throw new Problem('answerTooLong');
    const { solved, pegsLeft, jumps, fault } = checkAnswer(formatCode(position), text);
    const moves = jumps.filter(([from], i) => from !== jumps[i - 1]?.[1]).length;
    if (!fault) return { solved, pegsLeft, moves };
    const { step } = fault;
    const message = describe('badStep', { step, reason: describeReason(fault, describe) });
    return { solved, pegsLeft, moves, error: { step, message } };
  });
}

/** The printed diagram, as the text of a stand-alone SVG. `labels: false` leaves the holes unnamed. */
export function toSvg(puzzle: string, options?: { labels?: boolean }): string {
  return onPuzzle(puzzle, (position) => {
    if (typeof (options ?? {}) !== 'object') {
      throw new Problem('wrongType', { name: 'options', type: 'object' });
    }
    const labels = options?.labels ?? true;
    if (typeof labels !== 'boolean') {
      throw new Problem('wrongType', { name: 'labels', type: 'boolean' });
    }
    return svgFile(diagram(position, { labels }));
  });
}

function readBudget(options?: { maxNodes?: number }): number | undefined {
  const maxNodes = options?.maxNodes ?? undefined;
  if (maxNodes !== undefined && !(typeof maxNodes === 'number' && maxNodes >= 0)) {
    throw new Problem('badNumber', {
      name: 'maxNodes',
      min: 0,
      max: 'Infinity',
      value: excerpt(textOf('maxNodes', maxNodes)),
    });
  }
  return maxNodes;
}

function makeSheet(unseeded: SheetOrder): Published[] {
  const order = orderWithSeed(unseeded);
  return runToEnd(challengesOf(order)).map((challenge) => publish(challenge, recipeOf(order)));
}

function needSettings(settings: Settings | undefined): Settings {
  if (typeof (settings ?? {}) !== 'object')
    throw new Problem('wrongType', { name: 'settings', type: 'object' });
  return settings ?? {};
}

function describe(code: ProblemCode, values: Values): string {
  const cause: Values =
    code === 'badEntry' ? { reason: describe(values.cause as ProblemCode, values) } : {};
  return format(problems[code], { ...values, ...cause }, 'en');
}

function hasEnds(jump: { from?: unknown; to?: unknown } | undefined): boolean {
  return jump?.from != null && jump.to != null;
}

function needText(name: string, value: unknown): string {
  if (typeof value !== 'string') throw new Problem('wrongType', { name, type: 'string' });
  return value;
}

function onPuzzle<Result>(puzzle: string, action: (position: rules.Position) => Result): Result {
  return withPegErrors(() => action(readPuzzle(needText('puzzle', puzzle))));
}

function withPegErrors<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw error instanceof Problem
      ? new PegError(error.code, describe(error.code, error.values))
      : error;
  }
}
