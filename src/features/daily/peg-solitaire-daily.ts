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
 * @fires {CustomEvent<GameState & { date: string, streak: number }>} peg-day - A day has its first result, or a better one. Adds `date` and `streak`.
 * @fires {CustomEvent<object>} peg-progress - Play has changed `progress`.
 * @fires {CustomEvent<PegErrorDetail>} peg-error - A setting is bad.
 *
 * @csspart frame - The surface.
 * @csspart status - The status line.
 * @csspart button - Each button.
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
    practiceUrl: { attribute: 'practice-url' },
  };
  static override styles: CSSResultGroup = [baseStyles, boardColours, ownerStyles, dailyStyles];

  /** `english` (default), `european` or `french`, `triangle`, `triangle21`, `wiegleb`, `diamond`. */
  declare board: string | null | undefined;
  /** Any text. Each seed has its own series. */
  declare seed: string | number | null | undefined;
  /** The IANA zone that decides the day. By default the player's. */
  declare timeZone: string | null | undefined;
  /** The day to open, by default today. */
  declare date: string | null | undefined;
  /** The date of number 1, by default `2026-12-01`. */
  declare since: string | null | undefined;
  /** Up to 1,000 chosen days: `2026-12-25 pyramid A title; 2027-01-01 cross`. */
  declare specials: SpecialList | null | undefined;
  /** A page with the course, for How to play. */
  declare courseUrl: string | null | undefined;
  /** A page with practice, for One more. */
  declare practiceUrl: string | null | undefined;

  /** @internal */
  protected readonly controller: DailyController = new DailyController(this);

  /** `{ played, won, streak, bestStreak, days }`. */
  get history(): History {
    if (this.isConnected) this.applySettings();
    const none = { played: 0, won: 0, streak: 0, bestStreak: 0, days: {} };
    return this.controller.session?.history ?? none;
  }

  /** Goes to a day, or else to today. */
  async open(date?: string): Promise<void> {
    await this.ready;
    this.controller.open(date);
    await this.ready;
  }
}
