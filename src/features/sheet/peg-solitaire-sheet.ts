import type { CSSResultGroup, PropertyDeclarations } from 'lit';
import type { PuzzleList } from '../../core/reading/puzzle-list.js';
import { type Published, publish } from '../../engine/generator/published.js';
import { type SheetSettings, challengeRecipeOf } from '../../engine/sheets/sheet-recipe.js';
import { stepsStyles } from '../../game/coach/steps.js';
import { coachTexts } from '../../game/coach/texts.js';
import { PuzzleElement } from '../../game/puzzle-element.js';
import { nameTexts } from '../../game/result/name-texts.js';
import { addEnglish } from '../../platform/language/registry.js';
import { fieldStyles } from '../../platform/ui/field-styles.js';
import { baseStyles } from '../../platform/ui/styles.js';
import type { ChallengeState } from './classwork/challenge-work.js';
import { SheetController } from './sheet-controller.js';
import { sheetTexts } from './texts.js';
import { presentationStyles } from './view/presentation-styles.js';
import { pupilStyles } from './view/pupil-styles.js';
import { sheetStyles } from './view/styles.js';

addEnglish({ ...nameTexts, ...coachTexts, ...sheetTexts });

/**
 * A sheet of challenges to play on screen, or to print with their solutions.
 *
 * @tagname peg-solitaire-sheet
 *
 * @fires {CustomEvent<{ count: number }>} peg-sheet - A sheet has been made, or a challenge replaced.
 * @fires {CustomEvent<HandInDetail>} peg-hand-in - A pupil has handed in.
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
  static override properties: PropertyDeclarations = {
    count: {},
    puzzles: {},
    code: {},
    heading: {},
    solutions: {},
    perPage: { attribute: 'per-page' },
    controls: {},
    storage: {},
    shareUrl: { attribute: 'share-url' },
  };
  static override styles: CSSResultGroup = [
    baseStyles,
    fieldStyles,
    stepsStyles,
    sheetStyles,
    presentationStyles,
    pupilStyles,
  ];

  /** How many challenges, from 1 to 48. */
  declare count: string | number | null | undefined;
  /** Codes or classics, parted by semicolons or line ends: a sheet of chosen puzzles. */
  declare puzzles: PuzzleList | null | undefined;
  /** A sheet's code. It overrides the other settings that choose challenges. */
  declare code: string | null | undefined;
  /** Challenges to a printed page: 4, 2 or 1. */
  declare perPage: string | number | null | undefined;
  /** The text at the top of each page. */
  declare heading: string | null | undefined;
  /** `page` (after the challenges), or `none`, which also switches hints off. */
  declare solutions: string | null | undefined;
  /** `full`, or `play` for pupils: the challenges and Hand in, with no solutions. */
  declare controls: string | null | undefined;
  /** `none`, or `game` to keep the work on each challenge. */
  declare storage: string | null | undefined;
  /** The page that pupils open. With it, the paper and Present carry a QR code. */
  declare shareUrl: string | null | undefined;

  /** @internal */
  protected readonly controller: SheetController = new SheetController(this);

  /** The challenges on show, as `generateSheet` returns them. */
  get challenges(): Published[] {
    const { sheet } = this.controller.session;
    return (
      sheet?.challenges.map((challenge) => publish(challenge, challengeRecipeOf(sheet.recipe))) ??
      []
    );
  }

  /** A short text that makes the sheet on show again. `null` while there is none. */
  get sheetCode(): string | null {
    return this.controller.paper?.code ?? null;
  }

  /** What has been played on each challenge. */
  get work(): ChallengeState[] {
    return this.controller.work?.challenges.map(({ published }) => published) ?? [];
  }

  /** What the form says, as settings for `generateSheet`. `null` until that differs from the sheet. */
  get pendingSettings(): SheetSettings | null {
    const { form } = this.controller.session;
    return form?.hasChanged ? form.settings : null;
  }

  /** Puts the focus on the first challenge. */
  override focus(options?: FocusOptions): void {
    const first = this.shadowRoot?.querySelector<HTMLElement>(
      '.opened peg-solitaire, :not(.opened) > .pick',
    );
    if (first) first.focus(options);
    else super.focus(options);
  }

  /** Prints the sheet, and nothing else of the page. */
  async print(): Promise<void> {
    await this.ready;
    await this.controller.print();
  }
}
