/** Jumps as they are stored: pairs of holes, each an index in reading order from 0. */
import { type Board, type Jump, MAX_HOLES } from '../../core/rules/board.js';
import { type Position, applyJump, findJump } from '../../core/rules/position.js';
import { isCount } from '../../platform/storage/format.js';

export function writeLine(jumps: readonly Jump[]): number[][] {
  return jumps.map(({ from, to }) => [from, to]);
}

/** Whether it has the shape of a line. Only `readLine` can tell whether it is legal. */
export function isLine(pairs: unknown): pairs is number[][] {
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
