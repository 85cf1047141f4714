import type { CSSResultGroup } from 'lit';
import { boardColours } from '../../board/colours.js';
import { OwnerElement } from '../../game/owners/owner-element.js';
import { ownerStyles } from '../../game/owners/styles.js';
import { addEnglish } from '../../platform/language/registry.js';
import { baseStyles } from '../../platform/ui/styles.js';
import { type PracticeStanding, standingOf } from './ladder.js';
import { PracticeController } from './practice-controller.js';
import { practiceStyles } from './styles.js';
import { practiceTexts } from './texts.js';

addEnglish(practiceTexts);

/**
 * One puzzle after another on the English board, at a level that follows the player.
 *
 * @tagname peg-solitaire-practice
 *
 * @fires {CustomEvent<GameState & { level: number }>} peg-level - A puzzle is won. Adds its `level`.
 * @fires {CustomEvent<object>} peg-progress - Play has changed `progress`.
 * @fires {CustomEvent<PegErrorDetail>} peg-error - A setting is bad.
 *
 * @csspart frame - The surface.
 * @csspart status - The status line.
 * @csspart button - Each button.
 * @csspart heading - The level, and the best so far.
 *
 * @cssprop --peg-surface - The background.
 * @cssprop --peg-text - Text.
 * @cssprop --peg-accent - Main buttons and focus rings.
 * @cssprop --peg-font - The font family.
 * @cssprop --peg-radius - The rounding of the frame's corners.
 * @cssprop --peg-board - The plate.
 * @cssprop --peg-hole - Empty holes.
 * @cssprop --peg-marble - Pegs.
 * @cssprop --peg-selected - The selected peg.
 * @cssprop --peg-mark - The goal's ring and the marks on destinations.
 */
export class PegSolitairePractice extends OwnerElement {
  static override styles: CSSResultGroup = [baseStyles, boardColours, ownerStyles, practiceStyles];

  /** @internal */
  protected readonly controller: PracticeController = new PracticeController(this);

  /** `{ level, best, won }`. Levels run from 1 to 20, and `won` counts puzzles. */
  get standing(): PracticeStanding {
    return standingOf(this.controller.ladder.step);
  }
}
