/**
 * How a run ended. A day and a level store their best one whole, and a record stores the first four.
 *
 *     { won, pegsLeft, aided, moves, par, line }
 *
 * `line` has pairs of holes, each an index in reading order from 0.
 */
import { type Board, type Jump, MAX_HOLES } from '../../core/rules/board.js';
import { type Position, applyJump, countPegs, findJump } from '../../core/rules/position.js';
import { higher, isCount } from '../../platform/storage/format.js';
import type { Game } from '../player/game.js';
import { starsFor } from '../player/stars.js';

export interface Result {
  readonly won: boolean;
  readonly pegsLeft: number;
  readonly aided: boolean;
  readonly moves?: number;
  /** `null` where none can be proven, and absent while it is sought. */
  readonly par?: number | null;
  /** The jumps. Unchecked until `runOfResult` replays them, as that takes the puzzle. */
  readonly line?: unknown;
}

export function resultOf({ run, par }: Pick<Game, 'run' | 'par'>): Result {
  const { status, position, moves, aided, jumps } = run;
  const pegsLeft = countPegs(position);
  return { won: status === 'won', pegsLeft, moves, par, aided, line: writeLine(jumps) };
}

/** Gives `undefined` for what is damaged. */
export function readResult(stored: unknown): Result | undefined {
  const { won, pegsLeft, aided, moves, par, line } = Object(stored);
  if (typeof won !== 'boolean' || !isCount(pegsLeft) || pegsLeft < 1) return undefined;
  if (won && pegsLeft > 1) return undefined;
  return {
    won,
    pegsLeft,
    ...(isCount(moves) && moves > 0 && { moves }),
    ...(par !== undefined && { par: isCount(par) ? par : null }),
    aided: Boolean(aided),
    ...(isLine(line) && { line }),
  };
}

/** A win is best. Otherwise fewer pegs are better. Then no help is, and then fewer moves are. */
export function isBetter(result: Result, best: Result): boolean {
  if (result.won !== best.won) return result.won;
  if (result.pegsLeft !== best.pegsLeft) return result.pegsLeft < best.pegsLeft;
  if (result.aided !== best.aided) return best.aided;
  return result.won && (result.moves ?? Infinity) < (best.moves ?? Infinity);
}

/** The merge of two results. Of equal ones it keeps the most stars, and then the jumps. */
export function betterResult(a: Result, b: Result): Result;
export function betterResult(a: Result | undefined, b: Result | undefined): Result | undefined;
export function betterResult(a: Result | undefined, b: Result | undefined): Result | undefined {
  if (!a || !b) return a ?? b;
  if (isBetter(a, b)) return a;
  return isBetter(b, a)
    ? b
    : higher(a, b, (one) => [starsFor(one), !!one.line, one.par !== undefined]);
}

export function writeLine(jumps: readonly Jump[]): number[][] {
  return jumps.map(({ from, to }) => [from, to]);
}

/** Whether it has the shape of a line. Only `readLine` can tell whether it is legal. */
function isLine(pairs: unknown): pairs is number[][] {
  const isPair = (pair: unknown): boolean =>
    Array.isArray(pair) && pair.length === 2 && pair.every(isCount);
  return Array.isArray(pairs) && pairs.length < MAX_HOLES && pairs.every(isPair);
}

/** Replays stored jumps by the rules. Gives `undefined` if they are damaged. */
export function readLine(pairs: unknown, start: Position): Jump[] | undefined {
  if (!isLine(pairs)) return undefined;
  const line: Jump[] = [];
  let position = start;
  for (const [from, to] of pairs) {
    if (!isHole(start.board, from) || !isHole(start.board, to)) return undefined;
    const jump = findJump(position, from, to);
    if (typeof jump === 'string') return undefined;
    line.push(jump);
    position = applyJump(position, jump);
  }
  return line;
}

export function isHole({ holes }: Board, value: unknown): value is number {
  return isCount(value) && value < holes.length;
}
