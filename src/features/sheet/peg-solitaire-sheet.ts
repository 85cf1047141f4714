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
 * @fires {CustomEvent<{ count: number }>} peg-sheet - A sheet is made, or a challenge replaced. Gives `{ count }`.
 * @fires {CustomEvent<HandInDetail>} peg-hand-in - A pupil hands in. Gives `{ name, code, work, text }`.
 * @fires {CustomEvent<PegErrorDetail>} peg-error - A setting is bad.
 *
 * @csspart frame - The sheet's surface.
 * @csspart status - The status line.
 * @csspart button - Every button.
 * @csspart form - The choices above the sheet.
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

  /** How many challenges: 1 to 48, by default 4. */
  declare count: string | number | null | undefined;
  /** Chosen classics or codes, parted by semicolons. */
  declare puzzles: PuzzleList | null | undefined;
  /** A sheet's code. It overrides all else that chooses challenges. */
  declare code: string | null | undefined;
  /** Challenges to a printed page: 4 (default), 2, 1. */
  declare perPage: string | number | null | undefined;
  /** The title of each page. */
  declare heading: string | null | undefined;
  /** `page` (default), or `none`, which also switches hints off. */
  declare solutions: string | null | undefined;
  /** `full` (default), or `play` for pupils, who hand their work in. */
  declare controls: string | null | undefined;
  /** `none` (default), or `game` to keep a pupil's name and work. */
  declare storage: string | null | undefined;
  /** The page that pupils open, for a QR code. */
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

  /** The code that makes this sheet again, or `null`. */
  get sheetCode(): string | null {
    return this.controller.paper?.code ?? null;
  }

  /** Each challenge's `{ puzzle, jumps, won, moves, aided }`. */
  get work(): ChallengeState[] {
    return this.controller.work?.challenges.map(({ published }) => published) ?? [];
  }

  /** The form's settings, once they differ from the sheet's; else `null`. */
  get pendingSettings(): SheetSettings | null {
    const { form } = this.controller.session;
    return form?.hasChanged ? form.settings : null;
  }

  /** Focuses the first challenge. */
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
