import { formatCode } from '../../core/rules/code.js';
import { beginsWith } from '../../core/rules/moves.js';
import type { SavedGame } from '../progress/saved-games.js';
import type { ActiveGame } from './active-game.js';

/**
 * When storage is allowed late, the game in play takes the place of one that was saved earlier.
 * This says whether the player would miss that one, and so is offered it back.
 */
export function isWorthOffering(earlier: SavedGame, active: ActiveGame): boolean {
  const { run } = active.game.state;
  const isSamePuzzle = formatCode(run.start) === formatCode(earlier.run.start);
  const isOutdone =
    isSamePuzzle && (run.status === 'won' || beginsWith(run.facts.line, earlier.run.jumps));
  const hasValue = earlier.run.underWay || (active.isSavedDay && earlier.run.status === 'won');
  return hasValue && !isOutdone;
}
