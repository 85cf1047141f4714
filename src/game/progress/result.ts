/**
 * The best run of a day or of a level, as it is stored inside either.
 *
 *     { won, pegsLeft, moves, par, aided, line }
 *
 * `par` is `null` where none was proven. `line` holds the jumps.
 */
import type { GameView } from '../model/play-state.js';
import { Run } from '../model/run.js';
import { type Position, countPegs } from '../../core/rules/position.js';
import { readLine, writeLine } from './lines.js';
import { isCount } from '../../platform/storage/versioned-store.js';

export interface Score {
  readonly won: boolean;
  readonly pegsLeft: number;
  readonly moves: number;
  readonly par: number | null;
  readonly aided: boolean;
  /** Unchecked until `runOfScore` replays it, as that takes the puzzle. */
  readonly line: unknown;
}

export function scoreOf({ state: { run }, par }: GameView): Score {
  const { status, position, moves, aided, jumps } = run;
  const pegsLeft = countPegs(position);
  return { won: status === 'won', pegsLeft, moves, par, aided, line: writeLine(jumps) };
}

export function readScore(stored: unknown): Score | undefined {
  const { won, pegsLeft, moves, par, aided, line } = Object(stored);
  if (typeof won !== 'boolean' || !isCount(pegsLeft) || !isCount(moves)) return undefined;
  return { won, pegsLeft, moves, par: isCount(par) ? par : null, aided: Boolean(aided), line };
}

/** The run as it ended. */
export function runOfScore({ won, aided, line: pairs }: Score, start: Position): Run | undefined {
  const line = readLine(pairs, start);
  const run =
    line && new Run(start, { line, played: line.length, helpedEarlier: aided, finished: !won });
  return run?.over ? run : undefined;
}
