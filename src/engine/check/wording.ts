/** What the reader passes from one stage to the next. None of it knows where the pegs are. */
import type { LaidHole } from './layout.js';
import type { Mention } from './mentions.js';
import type { Token } from './tokens.js';

/** What the board's shape allows, in any notation that could be meant. */
export interface Shapes {
  isJump(from: string, to: string): boolean;
  passesOver(from: string, over: string, to: string): boolean;
  canJumpLeft(from: string): boolean;
}

/** An answer without its titles, list numbers and remarks. */
export interface Wording {
  text: string;
  mentions: Mention[];
  /** The first holes of what may be a bad jump, or a range of numbers in a remark. */
  inDoubt: Set<Token>;
}

/** A hole as it was written. `hole` is absent if the notation has no such name. */
export interface Spot {
  name: string;
  hole: LaidHole | undefined;
}

interface Passage {
  /** The words that were written for it. */
  quote: string;
  isInDoubt: boolean;
}

export interface WrittenJump extends Passage {
  from: Spot;
  /** The taken peg, if it was named. */
  over?: Spot;
  /** Absent when a direction or a taken peg leads to no hole. */
  to: Spot | undefined;
  /** `13 left` is no jump if it says truly how many pegs are left. */
  count?: number;
  /** Whether a direction between its holes says otherwise: `d3 down to b3`. */
  isMisdirected?: boolean;
}

/** A hole that is part of no jump. */
export interface Fragment extends Passage {
  lone: Spot;
}

export type Written = WrittenJump | Fragment;
