import type { CSSResultGroup, PropertyDeclarations } from 'lit';
import { boardColours } from '../../board/colours.js';
import type { SpecialList } from '../../engine/daily/specials.js';
import { OwnerElement } from '../../game/owners/owner-element.js';
import { ownerStyles } from '../../game/owners/styles.js';
import { addEnglish } from '../../platform/language/registry.js';
import { baseStyles } from '../../platform/ui/styles.js';
import { DailyController } from './daily-controller.js';
import type { History } from './day-history.js';
import { dailyTexts } from './texts.js';
import { dailyStyles } from './view/styles.js';

addEnglish(dailyTexts);

/**
 * A puzzle for each day, with a streak and an archive.
 *
 * @tagname peg-solitaire-daily
 *
 * @fires {CustomEvent<GameState & { date: string, streak: number }>} peg-day - A day has its first result, or a better one.
 * @fires {CustomEvent<object>} peg-progress - `progress` has changed through play in this tab.
 * @fires {CustomEvent<PegErrorDetail>} peg-error - A setting is bad.
 *
 * @csspart frame - The widget's surface.
 * @csspart status - The status line.
 * @csspart button - Every labelled button.
 * @csspart heading - The title, and the line under it.
 * @csspart day - Each day of the archive, and of the week on a win's card.
 * @csspart totals - Played, won, streak and best streak, in the archive.
 *
 * @cssprop --peg-surface - The background.
 * @cssprop --peg-text - Text.
 * @cssprop --peg-accent - Main buttons and focus rings.
 * @cssprop --peg-font - The font family.
 * @cssprop --peg-radius - The rounding of the frame's corners.
 * @cssprop --peg-board - The plate.
 * @cssprop --peg-hole - Empty holes.
 * @cssprop --peg-marble - Pegs.
 * @cssprop --peg-selected - The selected peg and the hint's star.
 * @cssprop --peg-mark - The goal's ring and the marks on destinations.
 */
export class PegSolitaireDaily extends OwnerElement {
  static override properties: PropertyDeclarations = {
    board: {},
    seed: {},
    timeZone: { attribute: 'time-zone' },
    date: {},
    since: {},
    specials: {},
    courseUrl: { attribute: 'course-url' },
  };
  static override styles: CSSResultGroup = [baseStyles, boardColours, ownerStyles, dailyStyles];

  /** `english`, `european` (or `french`), `triangle`, `triangle21`, `wiegleb` or `diamond`. */
  declare board: string | null | undefined;
  /** Any text. Each seed has a series of its own, with its own history. */
  declare seed: string | number | null | undefined;
  /** The IANA time zone that decides which day today is. */
  declare timeZone: string | null | undefined;
  /** The day to open, such as `2027-03-14`. By default today. */
  declare date: string | null | undefined;
  /** The first day. It is number 1, and the archive starts there. By default `2026-12-01`. */
  declare since: string | null | undefined;
  /** Chosen puzzles by date: `2026-12-25 pyramid A title; 2027-01-01 cross`. */
  declare specials: SpecialList | null | undefined;
  /** The address of a page with the course, to which How to play then links. */
  declare courseUrl: string | null | undefined;

  /** @internal */
  protected readonly controller: DailyController = new DailyController(this);

  /** The series' results as plain data. */
  get history(): History {
    if (this.isConnected) this.applySettings();
    const none = { played: 0, won: 0, streak: 0, bestStreak: 0, days: {} };
    return this.controller.session?.history ?? none;
  }

  /** Goes to a day, or else to today. One outside the series fires `peg-error`, and changes nothing. */
  async open(date?: string): Promise<void> {
    await this.ready;
    this.controller.open(date);
    await this.ready;
  }
}
