import type { Say } from '../../platform/language/translator.js';
import type { Position } from '../../core/rules/position.js';

/** The rules in one sentence, for a board's lattice and goal. */
export function rulesText({ board, goal }: Position, say: Say): string {
  return say(goal === null ? 'rules' : 'rulesRinged', { lines: say(`${board.lattice}Lines`) });
}
