import { type Jump, findHole } from '../../core/rules/board.js';
import { formatCode } from '../../core/rules/code.js';
import type { Position } from '../../core/rules/position.js';
import { checkAnswer } from '../../engine/check/answer.js';
import type { TypedSource, Walkthrough } from '../model/walkthrough.js';

/** Marks typed jumps, and gives the legal ones to step through. */
export function walkthroughOfAnswer(
  start: Position,
  text: string,
  source: TypedSource,
): Walkthrough {
  const { board } = start;
  const { jumps: named, fault } = checkAnswer(formatCode(start), text);
  const jumps = named.map((names): Jump => {
    const [from, to] = names.map((name) => findHole(board, name));
    return board.jumps.find((jump) => jump.from === from && jump.to === to)!;
  });
  return { source, jumps, played: 0, fault };
}
