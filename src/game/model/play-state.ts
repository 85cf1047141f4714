import type { Motion } from '../../board/scene.js';
import type { Jump } from '../../core/rules/board.js';
import { type Position, applyJumps } from '../../core/rules/position.js';
import type { Verdict } from '../../core/rules/verdict.js';
import type { Notice } from './notice.js';
import type { Advice } from './position-advice.js';
import type { Run } from '../player/run.js';
import type { Walkthrough } from './walkthrough.js';

export const HINT_MODES = ['ask', 'live', 'off'] as const;
export type HintMode = (typeof HINT_MODES)[number];

/** Where a game stands. Each intent replaces it with a new one. */
export interface PlayState {
  readonly run: Run;
  readonly hintMode: HintMode;
  /** Whether the puzzle has had help since it was last won. Its next run starts out aided. */
  readonly isHelped: boolean;
  /** The hole of the peg that is picked up. */
  readonly selected?: number;
  /** Whether it was the game, and not the player, that picked it up. */
  readonly isPreselected?: boolean;
  readonly notice?: Notice;
  readonly motion?: Motion;
  readonly walkthrough?: Walkthrough;
  /** After the way back, the jump from here that lost the game. */
  readonly losingJump?: Jump;
}

/** All that may be read of a game. The view gets this, and so can change nothing. */
export interface GameView {
  readonly state: PlayState;
  /** The fewest moves that win, once that is proven. */
  readonly par: number | null;
  readonly advice: Advice | undefined;
  /** Whether the player has asked the coach about this position. */
  readonly hasAsked: boolean;
  /** Whether the player is kept waiting by a search. */
  readonly thinking: boolean;
  /** Whether the start is proven lost, and the player may be told. */
  readonly isUnsolvable: boolean;
  /** What live hints, or the way back, say of a jump. */
  verdictAfter(jump: Jump): Verdict | undefined;
}

/** The position on the board: the run's, or the walkthrough's. */
export function shownPosition({ run, walkthrough }: PlayState): Position {
  if (!walkthrough) return run.position;
  return applyJumps(run.start, walkthrough.jumps.slice(0, walkthrough.played));
}

/** The jumps that the player can make on the board as it is shown. */
export function openJumps({ run, walkthrough }: PlayState): readonly Jump[] {
  return walkthrough || run.over ? [] : run.legalJumps;
}

/** Live hints judge a held peg's jumps and the position after any jump. To have seen that is help. */
export function withSeenMarks(state: PlayState): PlayState {
  const { run, hintMode, selected } = state;
  const showsMarks =
    hintMode === 'live' && !run.over && (selected !== undefined || run.jumps.length > 0);
  return showsMarks ? { ...state, run: run.withEarlierHelp(), isHelped: true } : state;
}
