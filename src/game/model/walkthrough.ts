import { checkAnswer } from '../../engine/check/answer.js';
import type { Fault } from '../../engine/check/marking.js';
import { type Jump, findHole } from '../../core/rules/board.js';
import { formatCode } from '../../core/rules/code.js';
import type { Position } from '../../core/rules/position.js';

/** Typed jumps come from the player's answer box, or from the page's `replay`. */
export type TypedSource = 'typedAnswer' | 'replay';

/** Jumps from the puzzle's start that the player steps through, while their own run waits. */
export interface Walkthrough {
  readonly source: 'solutionFromHere' | 'solutionFromEarlier' | TypedSource;
  readonly jumps: readonly Jump[];
  /** How many of them have been made on the board. */
  readonly played: number;
  /** What is wrong with a typed answer's next jump. */
  readonly fault?: Fault;
}

/** The last change on the board, for the view to animate. A new object is a new movement. */
export interface Motion {
  readonly jump: Jump;
  readonly backwards?: boolean;
  readonly dragged?: boolean;
}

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
