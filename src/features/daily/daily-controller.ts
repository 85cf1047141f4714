import { dayIn, withDay } from '../../core/day-link.js';
import { asProblem } from '../../core/problem.js';
import { sameRecipe } from '../../engine/recipe.js';
import type { PegSolitaire } from '../../game/element/peg-solitaire.js';
import type { GameHost } from '../../game/host/game-host.js';
import { HostController, type HostView } from '../../game/host/host-controller.js';
import { isUnderWay } from '../../game/model/snapshot.js';
import { watchClock } from '../../platform/browser/clock.js';
import { readAddress } from '../../platform/browser/share.js';
import { leadTo } from '../../platform/element/lead-to.js';
import { PresenceController } from '../../platform/element/presence-controller.js';
import { DailySession, type OpenDay } from './daily-session.js';
import { DAILY_KIND, type DailySettings, readDailySettings } from './daily-settings.js';
import type { PegSolitaireDaily } from './peg-solitaire-daily.js';
import { dayCard } from './view/card.js';
import { dailyView } from './view/daily-view.js';
import type { DailyScreen } from './view/screen.js';

/** Joins a `<peg-solitaire-daily>` to its series, its game and the clock. */
export class DailyController extends HostController<OpenDay> {
  readonly loaded = Promise.resolve();
  readonly mood = 'daily';
  session: DailySession | undefined;

  readonly #element: PegSolitaireDaily;
  /** The month that the archive shows, such as `2027-03`, while it is open. */
  #month: string | undefined;
  #hasShownLinkedDay = false;

  constructor(element: PegSolitaireDaily) {
    super(element);
    this.#element = element;
    new PresenceController(element, {
      arrived: (signal) => {
        watchClock((isSeenAgain) => this.#followClock(isSeenAgain), signal);
        this.reread();
      },
    });
  }

  override configure(): void {
    const element = this.#element;
    const settings = { ...readDailySettings(element), linkedDay: dayIn(location.href) };
    readAddress('course-url', element.courseUrl);
    super.configure();

    if (this.session && sameSettings(this.session.settings, settings)) return;
    this.#month = undefined;
    this.session = new DailySession(settings, this.store, () => new Date(), {
      changed: () => element.requestUpdate(),
      improved: (detail) => element.events.add('peg-day', detail),
    });
  }

  /** A day that cannot be opened is reported, and changes nothing. */
  open(day: unknown): void {
    try {
      this.session?.openAsked(day);
    } catch (error) {
      this.#element.report(asProblem(error));
    }
  }

  protected settingsOf({ date }: OpenDay): Partial<PegSolitaire> {
    const { board, seed, shareUrl, courseUrl } = this.#element;
    return { ...DAILY_KIND, board, seed, daily: date, shareUrl, courseUrl };
  }

  protected hostOf(opened: OpenDay): GameHost {
    this.#dropLinkUnless(opened.date);
    return {
      ...opened,
      ...dayCard(() => this.#screen, opened.date),
      afterEvents: () => this.#element.events.flush(),
    };
  }

  protected ownView(): HostView {
    return dailyView(this.#screen);
  }

  get #screen(): DailyScreen {
    const { translator } = this.#element;
    return {
      ...translator,
      session: this.session!,
      heading: this.heading || translator.say('dailyHeading'),
      month: this.#month,
      openDay: (date) => this.#openDay(date),
      showMonth: (month, focusedDay) => this.#showMonth(month, focusedDay),
    };
  }

  /** Once the player has left the day of a link, a reload must not lead back to it. */
  #dropLinkUnless(date: string): void {
    const linkedDay = dayIn(location.href);
    if (this.#hasShownLinkedDay && linkedDay && linkedDay !== date)
      history.replaceState(history.state, '', withDay(location.href));
    this.#hasShownLinkedDay = linkedDay === date;
  }

  async #openDay(date: string): Promise<void> {
    this.session!.open(date);
    this.#month = undefined;
    await leadTo(this.#element, 'header');
  }

  async #showMonth(month: string | undefined, focusedDay?: string): Promise<void> {
    const isOpening = !this.#month;
    this.#month = month;
    if (!month) await leadTo(this.#element, '[data-action=archive]');
    else if (focusedDay) await leadTo(this.#element, `.archive [data-date="${focusedDay}"]`);
    else if (isOpening) await leadTo(this.#element, '.archive .day[tabindex="0"]');
    else this.#element.requestUpdate();
  }

  #followClock(isSeenAgain: boolean): void {
    if (isSeenAgain) this.session?.comeBack(isUnderWay(this.#element.player.game));
    else this.session?.followClock();
  }
}

function sameSettings(a: DailySettings, b: DailySettings): boolean {
  return sameRecipe(a.series, b.series) && a.since === b.since && a.date === b.date;
}
