import type { CSSResult } from 'lit';
import { dayIn, withDay } from '../../core/day-link.js';
import { LatestTask } from '../../core/latest-task.js';
import { Problem, asProblem } from '../../core/problem.js';
import { readDateIn, readDayOrToday, readSeries } from '../../engine/daily/series.js';
import { OwnerController, type OwnerView } from '../../game/owners/owner-controller.js';
import type { GameState } from '../../game/player/snapshot.js';
import { readLinkAddress } from '../../platform/browser/addresses.js';
import { watchClock } from '../../platform/browser/page.js';
import { leadTo } from '../../platform/element/lead-to.js';
import { PresenceController } from '../../platform/element/presence-controller.js';
import { CheckedSpecials, specialsReader } from './checked-specials.js';
import { DailySession } from './daily-session.js';
import type { PegSolitaireDaily } from './peg-solitaire-daily.js';
import { aroundDay, dayCard, dayTitle } from './view/card.js';
import { archive, dailyView } from './view/daily-view.js';
import type { DailyScreen } from './view/screen.js';

export interface DayDetail extends GameState {
  date: string;
  streak: number;
}

/** The owner of a daily's game. It deals the open day, and follows the clock. */
export class DailyController extends OwnerController {
  readonly mood = 'daily';
  session: DailySession | undefined;

  readonly #element: PegSolitaireDaily;
  #courseUrl = '';
  #practiceUrl = '';
  /** The month that the archive shows, such as `2027-03`, while it is open. */
  #month: string | undefined;
  #dealtDate = '';
  #specials: CheckedSpecials | undefined;
  /** Nobody waits for this, as each day is checked again when it is opened. */
  readonly #listCheck = new LatestTask(() => undefined);

  constructor(element: PegSolitaireDaily) {
    super(element);
    this.#element = element;
    element.addEventListener('pointerenter', () => archive.prefetch());
    new PresenceController(element, {
      arrived: (signal) => {
        watchClock(() => this.#followClock(), signal);
        this.session?.reread();
        this.#listCheck.resume();
      },
      left: () => this.#listCheck.suspend(),
    });
  }

  get partStyles(): CSSResult[] {
    return archive.now ? [archive.now.archiveStyles] : [];
  }

  /** A day that cannot be opened is reported, and changes nothing. */
  open(day: unknown): void {
    const { session } = this;
    if (!session) return;
    try {
      const { today, settings } = session;
      const date = readDayOrToday(day) || today;
      if (!session.canOpen(date))
        throw new Problem('noSuchDay', { date, since: settings.since, today }, 'date');
      session.open(date);
      this.#dealOpenDay();
    } catch (error) {
      this.#element.report(asProblem(error));
    }
  }

  protected readSettings(): () => void {
    const element = this.#element;
    const series = readSeries(element, () => specialsReader.need());
    const settings = { ...series, date: readDateIn(series, element.date) };
    this.#courseUrl = readLinkAddress('course-url', element.courseUrl);
    this.#practiceUrl = readLinkAddress('practice-url', element.practiceUrl);
    return () => {
      if (JSON.stringify(settings) === JSON.stringify(this.session?.settings)) return;
      const specials = new CheckedSpecials(series, element.localName);
      this.#specials = specials;
      this.#listCheck.start((signal) => specials.checkAll(signal));
      this.session = new DailySession(settings, this.progress.store, dayIn(location.href));
      this.#month = undefined;
      this.#dealtDate = '';
      this.#dealOpenDay();
    };
  }

  protected reread(keys: string[] | undefined, isNews: boolean): void {
    const session = this.session!;
    session.reread(keys);
    if (!isNews) return;
    session.resume();
    // A day that has had its first result elsewhere opens again, on its card.
    const run = this.dealer.player.playing?.run;
    const isUntouched = run && !run.over && !run.facts.line.length && !session.isVisited;
    if (isUntouched && session.days.get(session.date)?.best) this.#dealtDate = '';
    this.#dealOpenDay();
  }

  protected ownView(): OwnerView {
    return dailyView(this.#screen);
  }

  get #screen(): DailyScreen {
    const { translator } = this.#element;
    return {
      ...translator,
      session: this.session!,
      heading: this.heading || translator.say('dailyHeading'),
      practiceUrl: this.#practiceUrl,
      month: this.#month,
      specialOn: (date) => this.#specials!.on(date),
      element: this.#element,
      openDay: (date) => this.#openDay(date),
      showMonth: (month, focusedDay) => this.#showMonth(month, focusedDay),
    };
  }

  #dealOpenDay(): void {
    const [session, specials] = [this.session!, this.#specials!];
    const { date } = session;
    this.#element.requestUpdate();
    if (date === this.#dealtDate || date < session.settings.since) return;
    // Once the person has left the day of a link, a reload must not lead back to it.
    if (this.#dealtDate && this.#dealtDate === dayIn(location.href))
      history.replaceState(history.state, '', withDay(location.href));
    this.#dealtDate = date;
    this.dealer.deal(async (signal) => {
      await specials.check(date, signal);
      return {
        ...session.choiceOf(date, specials.on(date)),
        isProven: true,
        asksBeforeHelp: true,
        detail: { date },
        title: () => dayTitle(this.#screen, date),
        around: ({ game }) => aroundDay(this.#screen, date, game),
        card: ({ game }) => dayCard(this.#screen, date, game, this.shareUrl),
        offers: () => ({ ...this.offers, courseUrl: this.#courseUrl }),
        judged: ({ game, isImproved }) => {
          const detail: DayDetail = { ...game, date, streak: session.totals.streak };
          if (isImproved) this.#element.events.send('peg-day', detail);
        },
        changed: () => this.#element.requestUpdate(),
      };
    });
  }

  async #openDay(date: string): Promise<void> {
    this.open(date);
    this.#month = undefined;
    await leadTo(this.#element, 'header');
  }

  async #showMonth(month: string | undefined, focusedDay?: string): Promise<void> {
    const isOpening = !this.#month;
    if (!archive.now && !(await this.dealer.player.use(archive, () => true))) return;
    this.#month = month;
    if (!month) await leadTo(this.#element, '[data-action=archive]');
    else if (focusedDay) await leadTo(this.#element, `.archive [data-date="${focusedDay}"]`);
    else if (isOpening) await leadTo(this.#element, '.archive .day[tabindex="0"]');
    else this.#element.requestUpdate();
  }

  #followClock(): void {
    if (!this.isConfigured) return;
    this.session!.followClock();
    this.#dealOpenDay();
  }
}
