import type { CSSResultGroup, PropertyDeclarations } from 'lit';
import { boardColours } from '../../../board/colours.js';
import { smallBoardStyles } from '../../../board/small-board.js';
import type { SpecialList } from '../../../engine/daily/specials.js';
import { gradeTexts } from '../../../game/grade-texts.js';
import { goldStyles } from '../../../game/result/stars.js';
import { WidgetElement } from '../../../platform/element/widget-element.js';
import { addEnglish } from '../../../platform/language/registry.js';
import { baseStyles } from '../../../platform/ui/styles.js';
import { dailyTexts } from '../texts.js';
import { teaserStyles } from './styles.js';
import { TeaserController } from './teaser-controller.js';

addEnglish({ ...gradeTexts, ...dailyTexts });

/**
 * A small card for a front page: today's puzzle of a daily, and how this reader stands with it.
 *
 * @tagname peg-solitaire-teaser
 *
 * @fires {CustomEvent<PegErrorDetail>} peg-error - A setting is bad.
 *
 * @csspart frame - The card's surface.
 * @csspart status - How the reader stands.
 * @csspart button - What looks like a button. The whole card is the link.
 * @csspart heading - The title.
 *
 * @cssprop --peg-surface - The background.
 * @cssprop --peg-text - Text.
 * @cssprop --peg-accent - The button and the focus ring.
 * @cssprop --peg-font - The font family.
 * @cssprop --peg-radius - The rounding of the frame's corners.
 * @cssprop --peg-board - The plate.
 * @cssprop --peg-hole - Empty holes.
 * @cssprop --peg-marble - Pegs.
 * @cssprop --peg-selected - Not drawn here. It is taken so that one rule can colour every element.
 * @cssprop --peg-mark - The goal's ring.
 */
export class PegSolitaireTeaser extends WidgetElement {
  static override properties: PropertyDeclarations = {
    href: {},
    heading: {},
    board: {},
    seed: {},
    timeZone: { attribute: 'time-zone' },
    since: {},
    specials: {},
    storage: {},
  };

  static override styles: CSSResultGroup = [
    baseStyles,
    boardColours,
    goldStyles,
    smallBoardStyles,
    teaserStyles,
  ];

  /** The page with the daily. */
  declare href: string | null | undefined;
  /** The title. */
  declare heading: string | null | undefined;
  /** As on the daily. */
  declare board: string | null | undefined;
  /** As on the daily. */
  declare seed: string | number | null | undefined;
  /** As on the daily. */
  declare timeZone: string | null | undefined;
  /** As on the daily. */
  declare since: string | null | undefined;
  /** As on the daily. */
  declare specials: SpecialList | null | undefined;
  /** `game` (default) reads the player's results; `none`. */
  declare storage: string | null | undefined;

  /** @internal */
  protected readonly controller: TeaserController = new TeaserController(this);

  /** Focuses the link. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector('a')?.focus(options);
  }
}
