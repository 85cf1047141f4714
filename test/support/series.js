import { runToEnd } from '../../.build/src/core/work.js';
import { proveShortest } from '../../.build/src/engine/prove.js';
import { DailySession } from '../../.build/src/features/daily/daily-session.js';
import { DAILY_KIND, readDateIn, readSeries } from '../../.build/src/engine/daily/series.js';
import { ElementStore } from '../../.build/src/platform/storage/element-store.js';
import { Browser } from './sessions.js';

export function readDailySettings(values) {
  const series = readSeries(values);
  return { ...series, date: readDateIn(series, values.date) };
}

const findShortest = async (start) => runToEnd(proveShortest(start)).solution;

/** Opens a page with a daily. Its game follows the series to the open day, as in the element. */
export async function visit(browser, values = {}) {
  const settings = { timeZone: 'Europe/London', ...values };
  const told = [];
  const store = new ElementStore(browser.store);
  store.keep(values.storage !== 'none');
  const series = new DailySession(readDailySettings(settings), store, () => browser.time, {
    changed() {},
    improved: (detail) => told.push(detail),
  });
  const day = () => ({ daily: series.opened.date, host: series.opened });
  const kind = { ...DAILY_KIND, seed: settings.seed, controls: 'play' };
  const tab = await browser.open({ ...kind, ...day() }, { findShortest });
  return {
    series,
    tab,
    told,
    async open(date) {
      series.open(date);
      await tab.set(day());
    },
    async allowStorage() {
      tab.session.beginSaving(() => store.keep(true));
      series.reread();
      series.resume();
      await tab.set(day());
    },
    async winAtPar() {
      const line = await findShortest(tab.view.state.run.position);
      for (const { from, to } of line) await tab.do('jump', from, to);
    },
  };
}

export function browserAt(time) {
  const browser = new Browser();
  browser.time = new Date(time);
  return browser;
}

export async function winAt(browser, time, values) {
  browser.time = new Date(time);
  const page = await visit(browser, values);
  await page.tab.playOn();
  return page;
}
