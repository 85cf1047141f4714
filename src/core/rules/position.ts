import type { Board, Jump } from './board.js';

export interface Position {
  readonly board: Board;
  /** Bit `i` is set when hole `i` holds a peg. */
  readonly pegs: bigint;
  /** The ringed hole, or `null` when any hole wins. */
  readonly goal: number | null;
}

export function bit(hole: number): bigint {
  return 1n << BigInt(hole);
}

export function hasPeg({ pegs }: Position, hole: number): boolean {
  return (pegs & bit(hole)) !== 0n;
}

export function pegHoles(position: Position): number[] {
  return [...position.board.holes.keys()].filter((hole) => hasPeg(position, hole));
}

export function countPegs(position: Position): number {
  return position.pegs.toString(2).replaceAll('0', '').length;
}

export function legalJumps(position: Position): Jump[] {
  const pegged = position.board.holes.map((_, hole) => hasPeg(position, hole));
  return position.board.jumps.filter(
    ({ from, over, to }) => pegged[from] && pegged[over] && !pegged[to],
  );
}

/** Flips a jump's three holes: this plays a legal jump, and takes back the one just played. */
export function applyJump(position: Position, { from, over, to }: Jump): Position {
  return { ...position, pegs: position.pegs ^ bit(from) ^ bit(over) ^ bit(to) };
}

export function applyJumps(position: Position, jumps: readonly Jump[]): Position {
  return jumps.reduce(applyJump, position);
}

/** Pegs where the holes were, and holes where the pegs were. */
export function complement(position: Position): Position {
  return { ...position, pegs: position.pegs ^ (bit(position.board.holes.length) - 1n) };
}

export function isWon(position: Position): boolean {
  return countPegs(position) === 1 && (position.goal === null || hasPeg(position, position.goal));
}

export type Refusal = 'noPegToMove' | 'notAJump' | 'landingTaken' | 'nothingToJump';

/** The legal jump between two holes, or the reason why there is none. */
export function findJump(position: Position, from: number, to: number): Jump | Refusal {
  const jump = position.board.jumps.find((other) => other.from === from && other.to === to);
  if (!hasPeg(position, from)) return 'noPegToMove';
  if (!jump) return 'notAJump';
  if (hasPeg(position, to)) return 'landingTaken';
  return hasPeg(position, jump.over) ? jump : 'nothingToJump';
}

/** `unknown` means that the search ran out of budget; the other two are proven. */
export type Verdict = 'winnable' | 'lost' | 'unknown';

export type Proof =
  { verdict: 'winnable'; solution: Jump[] } | { verdict: 'lost' | 'unknown'; solution?: undefined };
