import { dayIn, withDay } from '../../core/day-link.js';
import { LatestTask } from '../../core/latest-task.js';
import { asProblem } from '../../core/problem.js';
import { DAILY_KIND, readDateIn, readSeries } from '../../engine/daily/series.js';
import { sameRecipe } from '../../engine/recipe.js';
import type { PegSolitaire } from '../../game/peg-solitaire.js';
import type { GameHost } from '../../game/player/deal.js';
import { HostController, type HostView } from '../../game/owners/owner-controller.js';
import { watchClock } from '../../platform/browser/clock.js';
import { readAddress } from '../../platform/browser/share.js';
import { leadTo } from '../../platform/element/lead-to.js';
import { PresenceController } from '../../platform/element/presence-controller.js';
import { nearestLanguage } from '../../platform/language/page-language.js';
import { CheckedSpecials } from './checked-specials.js';
import { DailySession, type DailySettings, type OpenDay } from './daily-session.js';
import { firstWeekday } from './first-weekday.js';
import type { PegSolitaireDaily } from './peg-solitaire-daily.js';
import { dayCard } from './view/card.js';
import { dailyView } from './view/daily-view.js';
import type { DailyScreen } from './view/screen.js';

/** Joins a `<peg-solitaire-daily>` to its series, its game and the clock. */
export class DailyController extends HostController<OpenDay> {
  readonly mood = 'daily';
  session: DailySession | undefined;

  readonly #element: PegSolitaireDaily;
  /** The month that the archive shows, such as `2027-03`, while it is open. */
  #month: string | undefined;
  #hasShownLinkedDay = false;
  #specials: CheckedSpecials | undefined;
  /** The day whose special is being checked, and that check. */
  #checking: OpenDay | undefined;
  readonly #dayCheck = new LatestTask((problem) => this.fail(problem));
  /** Nobody waits for this one, and each day is checked again when it is opened. */
  readonly #listCheck = new LatestTask(() => undefined);

  constructor(element: PegSolitaireDaily) {
    super(element);
    this.#element = element;
    new PresenceController(element, {
      arrived: (signal) => {
        watchClock((isSeenAgain) => this.#followClock(isSeenAgain), signal);
        this.reread();
        this.#listCheck.resume();
      },
      left: () => this.#listCheck.suspend(),
    });
  }

  get loaded(): Promise<void> {
    return this.#dayCheck.settled;
  }

  override configure(): void {
    const element = this.#element;
    const series = readSeries(element);
    const settings = { ...series, date: readDateIn(series, element.date) };
    readAddress('course-url', element.courseUrl);
    super.configure();

    if (this.session && sameSettings(this.session.settings, settings)) return;
    this.#month = undefined;
    const specials = new CheckedSpecials(series, element.localName);
    this.#specials = specials;
    this.#listCheck.start((signal) => specials.checkAll(signal));
    const linkedDay = dayIn(location.href);
    this.session = new DailySession({ ...settings, linkedDay }, this.store, () => new Date(), {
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

  protected override canShow(opened: OpenDay): boolean {
    const specials = this.#specials!;
    if (specials.knows(opened.date)) return true;
    if (this.#checking !== opened) {
      this.#checking = opened;
      this.#dayCheck.start(async (signal) => {
        await specials.check(opened.date, signal);
        this.#element.requestUpdate();
      });
    }
    return false;
  }

  protected settingsOf({ date }: OpenDay): Partial<PegSolitaire> {
    const { board, seed, shareUrl, courseUrl } = this.#element;
    const puzzle = this.#specials!.on(date)?.puzzle;
    return { ...DAILY_KIND, board, seed, daily: date, puzzle, shareUrl, courseUrl };
  }

  protected hostOf(opened: OpenDay): GameHost {
    this.#dropLinkUnless(opened.date);
    return {
      ...opened,
      ...dayCard(() => this.#screen, opened.date),
      eventDetail: { date: opened.date },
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
      specialOn: (date) => this.#specials!.on(date),
      firstWeekday: firstWeekday(nearestLanguage(this.#element), navigator.language),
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
    if (isSeenAgain) this.session?.reread();
    this.session?.followClock();
  }
}

function sameSettings(a: DailySettings, b: DailySettings): boolean {
  const restOf = (one: DailySettings): string =>
    JSON.stringify([one.since, one.date, one.specials, one.badSpecials]);
  return sameRecipe(a.recipe, b.recipe) && restOf(a) === restOf(b);
}
