import type { CSSResultGroup, PropertyDeclarations } from 'lit';
import { type Published, publish } from '../../generator/published.js';
import { baseStyles, stepsStyles } from '../../view/styles/base.js';
import { paperStyles } from '../../view/styles/paper.js';
import { sheetStyles } from '../../view/styles/sheet.js';
import { PuzzleElement } from '../common/puzzle-element.js';
import { SheetController } from './sheet-controller.js';

/**
 * A sheet of challenges to play on screen, or to print with their solutions.
 *
 * @tagname peg-solitaire-sheet
 *
 * @fires {CustomEvent<{ count: number }>} peg-sheet - A sheet has been made.
 * @fires {CustomEvent<PegErrorDetail>} peg-error - A setting is bad.
 *
 * @csspart frame - The sheet's surface.
 * @csspart status - The status line.
 * @csspart button - Every button.
 * @csspart challenge - Each challenge.
 *
 * @cssprop --peg-surface - The background.
 * @cssprop --peg-text - Text.
 * @cssprop --peg-accent - Main buttons and focus rings.
 * @cssprop --peg-font - The font family.
 * @cssprop --peg-radius - The rounding of the frame's corners.
 */
export class PegSolitaireSheet extends PuzzleElement {
  static override properties: PropertyDeclarations = { count: {}, heading: {}, solutions: {} };
  static override styles: CSSResultGroup = [baseStyles, stepsStyles, paperStyles, sheetStyles];

  /** How many challenges, from 1 to 48. */
  declare count: string | number | null | undefined;
  /** The text at the top of each page. */
  declare heading: string | null | undefined;
  /** `page` (after the challenges) or `none`. */
  declare solutions: string | null | undefined;

  /** @internal */
  protected readonly controller: SheetController = new SheetController(this);

  /** The challenges on show, as `generateSheet` returns them. */
  get challenges(): Published[] {
    const { sheet } = this.controller.session;
    return sheet?.challenges.map((challenge) => publish(challenge, sheet.recipe)) ?? [];
  }

  /** Prints the sheet, and nothing else of the page. */
  async print(): Promise<void> {
    await this.ready;
    await this.controller.print();
  }
}
