import type { ReactiveController, TemplateResult } from 'lit';
import { isUnderWay } from '../../game/model/snapshot.js';
import { sameRecipe } from '../../engine/settings.js';
import type { Say } from '../../platform/language/translator.js';
import { watchClock } from '../../platform/browser/clock.js';
import { readAddress } from '../../platform/browser/share.js';
import { watchStorage } from '../../platform/storage/browser-store.js';
import { DAY_KEY_PREFIX } from './days.js';
import type { Store } from '../../platform/storage/store.js';
import type { Problem } from '../../core/problem.js';
import { DailySession } from './daily-session.js';
import { DAILY_KIND, type DailySettings, readDailySettings } from './daily-settings.js';
import { dayCard } from './view/card.js';
import { dailyView } from './view/daily-view.js';
import type { DailyScreen } from './view/screen.js';
import { problemView } from '../../platform/ui/problem.js';
import { leadTo } from '../../platform/element/lead-to.js';
import { PresenceController } from '../../platform/element/presence-controller.js';
import type { WidgetController } from '../../platform/element/widget-element.js';
import { HeldGame } from '../../game/host/host-controller.js';
import type { PegSolitaireDaily } from './peg-solitaire-daily.js';

/** Joins a `<peg-solitaire-daily>` to its series, its game and the clock. */
export class DailyController implements ReactiveController, WidgetController {
  readonly loaded = Promise.resolve();
  readonly mood = 'daily';
  session: DailySession | undefined;
  readonly #host: PegSolitaireDaily;
  readonly #game: HeldGame;
  #store: Store | undefined;
  #problem: Problem | undefined;
  /** The month that the archive shows, such as `2027-03`, while it is open. */
  #month: string | undefined;

  constructor(host: PegSolitaireDaily) {
    this.#host = host;
    this.#game = new HeldGame(host);
    new PresenceController(host, {
      arrived: (signal) => {
        watchStorage((keys) => this.#reread(keys), signal, DAY_KEY_PREFIX);
        watchClock((isSeenAgain) => this.#followClock(isSeenAgain), signal);
        this.#reread();
      },
    });
    host.addController(this);
  }

  configure(): void {
    const host = this.#host;
    const settings = readDailySettings(host);
    readAddress('course-url', host.courseUrl);
    this.#game.configure();
    host.player.shareUrl = host.shareUrl;
    host.player.courseUrl = host.courseUrl;
    this.#problem = undefined;
    if (this.#store === this.#game.store && sameSettings(this.session?.settings, settings)) return;

    const before = this.session;
    this.#store = this.#game.store;
    this.#month = undefined;
    this.session = new DailySession(settings, this.#store, () => new Date(), {
      changed: () => host.requestUpdate(),
      improved: (detail) => host.events.add('peg-day', detail),
    });
    if (before?.opened && sameSettings(before.settings, settings))
      this.session.open(before.opened.date);
  }

  fail(problem: Problem): void {
    this.#problem = problem;
    this.#host.report(problem, () => this.#problem === problem);
  }

  hostUpdate(): void {
    const opened = this.session?.opened;
    if (!opened || this.#problem) return;
    const { board, seed } = this.#host;
    const holder = {
      ...dayCard(() => this.#screen, opened.date),
      holding: opened.holding,
      afterEvents: () => this.#host.events.flush(),
    };
    this.#game.show(holder, { ...DAILY_KIND, board, seed, daily: opened.date });
  }

  view(say: Say): TemplateResult {
    return this.#problem ? problemView(this.#problem, say) : dailyView(this.#screen);
  }

  get #screen(): DailyScreen {
    const { player, translator } = this.#host;
    return {
      ...translator,
      session: this.session!,
      heading: this.#game.heading || translator.say('dailyHeading'),
      player,
      month: this.#month,
      openDay: (date) => this.#openDay(date),
      showMonth: (month, focusedDay) => this.#showMonth(month, focusedDay),
    };
  }

  async #openDay(date: string): Promise<void> {
    this.session!.open(date);
    this.#month = undefined;
    await leadTo(this.#host, 'header');
  }

  async #showMonth(month: string | undefined, focusedDay?: string): Promise<void> {
    this.#month = month;
    if (!month) await leadTo(this.#host, '[data-action=archive]');
    else if (focusedDay) await leadTo(this.#host, `.archive [data-date="${focusedDay}"]`);
    else {
      this.#host.requestUpdate();
      await this.#host.updateComplete;
    }
    this.#host.renderRoot.querySelector('.archive')?.scrollIntoView({ block: 'nearest' });
  }

  #reread(keys?: string[]): void {
    this.session?.reread(keys);
    this.#host.requestUpdate();
  }

  #followClock(isSeenAgain: boolean): void {
    if (isSeenAgain) this.session?.comeBack(isUnderWay(this.#host.player.game));
    else this.session?.followClock();
  }
}

function sameSettings(a: DailySettings | undefined, b: DailySettings): boolean {
  return !!a && sameRecipe(a.series, b.series) && a.since === b.since && a.date === b.date;
}
