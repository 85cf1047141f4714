import type { Jump } from '../core/rules/board.js';
import { type Position, hasPeg } from '../core/rules/position.js';

export type Mark = 'target' | 'hint' | 'unproven' | 'winning' | 'losing';

/** The verdict on an arrow. */
export type JudgedMark = 'winning' | 'losing' | 'slow';

export interface HoleState {
  peg: boolean;
  /** How many jumps its peg can make. */
  jumps: number;
  /** Set on the selected peg's destinations. */
  mark?: Mark;
  /** Set where a typed answer's bad jump starts or ends. */
  wrong?: 'from' | 'to';
}

/** The last change on the board, for the view to animate. A new object is a new movement. */
export interface Motion {
  readonly jump: Jump;
  readonly backwards?: boolean;
  readonly dragged?: boolean;
}

/** What the board shows. Its drawing and its buttons are both made from this. */
export interface Scene {
  position: Position;
  holes: HoleState[];
  selected?: number;
  /** The jump that is pointed at, or comes next in a walkthrough. */
  preview?: Jump;
  motion?: Motion;
  /** A jump that was a mistake, and those that are better. */
  judgedJumps?: { jump: Jump; mark: JudgedMark }[];
  /** What is drawn under the pegs, and over them. */
  underlay?: unknown;
  overlay?: unknown;
  /** How much is made of a win. */
  celebration?: 'small' | 'fine' | 'grand';
}

/** Pegs and holes, and nothing else. */
export function sceneOfPosition(position: Position): Scene {
  const holes = position.board.holes.map((_, hole) => ({ peg: hasPeg(position, hole), jumps: 0 }));
  return { position, holes };
}
