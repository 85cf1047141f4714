/**
 * How a run ended. A day and a level store their best one whole, and a record stores the first four.
 *
 *     { won, pegsLeft, aided, moves, par, line }
 */
import { type Position, countPegs } from '../../core/rules/position.js';
import { isCount } from '../../platform/storage/versioned-store.js';
import type { GameView } from '../model/play-state.js';
import { Run } from '../model/run.js';
import { readLine, writeLine } from './lines.js';

export interface Result {
  readonly won: boolean;
  readonly pegsLeft: number;
  readonly aided: boolean;
  readonly moves?: number;
  /** `null` where none was proven. */
  readonly par?: number | null;
  /** The jumps. Unchecked until `runOfResult` replays them, as that takes the puzzle. */
  readonly line?: unknown;
}

export function resultOf({ state: { run }, par }: GameView): Result {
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
    ...(line !== undefined && { line }),
  };
}

/** The run as it ended. */
export function runOfResult({ won, aided, line: pairs }: Result, start: Position): Run | undefined {
  const line = readLine(pairs, start);
  const run =
    line && new Run(start, { line, played: line.length, helpedEarlier: aided, finished: !won });
  return run?.over ? run : undefined;
}

/** A win is best. Otherwise fewer pegs are better. Then no help is, and then fewer moves are. */
export function isBetter(result: Result, best: Result): boolean {
  if (result.won !== best.won) return result.won;
  if (result.pegsLeft !== best.pegsLeft) return result.pegsLeft < best.pegsLeft;
  if (result.aided !== best.aided) return best.aided;
  return result.won && (result.moves ?? Infinity) < (best.moves ?? Infinity);
}
