import type { Jump } from '../../core/rules/board.js';
import { beginsWith } from '../../core/rules/moves.js';
import { type Position, countPegs, hasPeg } from '../../core/rules/position.js';
import type { MessageKey } from '../../locales/en.js';
import type { Trick } from './level.js';
import type { Stage } from './plan.js';

/** What a lesson says of the next jump, and the pegs that those words name. */
export interface Step {
  readonly words: MessageKey;
  readonly jump: Jump;
  /** The helpers' own holes, marked ◆. */
  readonly helpers: readonly number[];
  /** Where the helper stands while it is away from its hole, marked ◆ too. */
  readonly away?: number;
  /** The peg that jumps, marked ●, unless that is the helper. */
  readonly jumper?: number;
}

const THREE: MessageKey[] = ['stepHelperOut', 'stepFarPeg', 'stepHelperHome'];

/** One text for each jump of a trick, in the order in which it is taught. */
const WORDS: Record<Exclude<Trick, 'jumps'>, MessageKey[]> = {
  three: THREE,
  six: ['stepBackRow', 'stepBackRow', 'stepBackRow', ...THREE],
  crowdedSix: ['stepMakeRoom', 'stepFillGap', 'stepFillGap', ...THREE],
  ell: [
    'stepOpenGap',
    'stepCornerOut',
    'stepShortEnd',
    'stepLongEnd',
    'stepCornerAgain',
    'stepHelperHome',
  ],
};
const BY_THE_HELPER: MessageKey[] = ['stepHelperOut', 'stepOpenGap', 'stepHelperHome'];

/** The step at a position of this stage, from which the plan goes on with `jump`. */
export function stepOf(stage: Stage, position: Position, jump: Jump): Step {
  const { trick, start, jumps } = stage;
  const made = countPegs(start) - countPegs(position);
  // A player may take the jumps in another order, and the L has one of them twice.
  const index = beginsWith(jumps.slice(made), [jump])
    ? made
    : jumps.findIndex((taught) => beginsWith([taught], [jump]));
  const words = (trick !== 'jumps' && WORDS[trick][index]) || 'stepOn';

  // The helper comes home last. Of two helpers, it is the only one that the last three jumps need.
  const { from: waiting, to: home } = jumps.at(-1)!;
  const helpers = THREE.includes(words) ? [home] : stage.helpers;
  const isAway = helpers.length === 1 && !hasPeg(position, home) && hasPeg(position, waiting);
  return {
    words,
    jump,
    helpers,
    away: isAway ? waiting : undefined,
    jumper: BY_THE_HELPER.includes(words) ? undefined : jump.from,
  };
}
