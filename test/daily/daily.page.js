import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { english } from '../../.build/src/locales/en.js';
import { generate, shortest } from '../../dist/engine.js';
import { useHostPages } from '../support/host-pages.js';
import { Widget } from '../support/host-widget.js';
import { until } from '../support/until.js';

const PHONE = { width: 360, height: 640 };
const puzzleOf = (daily, seed) =>
  generate({ daily, seed, shape: 'symmetric', difficulty: 'weekday' }).puzzle;

/** The page's clock runs on from this moment. */
const clockAt = (time) => `<script>
  const shift = Date.parse('${time}') - Date.now();
  const realNow = Date.now;
  Date = class extends Date {
    constructor(...given) { given.length ? super(...given) : super(Date.now()); }
    static now() { return realNow() + shift + (window.skippedMs ?? 0); }
  };
</script>`;

describe('the daily on a page', () => {
  const hosts = useHostPages();
  let seriesMade = 0;

  /** Each test has a series of its own, as they share one browser. */
  function publish(time, attributes = '') {
    const seed = `series ${++seriesMade}`;
    const body = `<peg-solitaire-daily seed="${seed}" time-zone="UTC" ${attributes}></peg-solitaire-daily>`;
    return { seed, address: hosts.publish({ body, head: clockAt(time) }) };
  }

  async function widgetsOn(page) {
    const daily = await Widget.find(page.mainFrame(), 'peg-solitaire-daily');
    const player = new Widget(
      daily.frame,
      await daily.handle.evaluateHandle(({ player }) => player),
    );
    const shows = (date, seed) =>
      until(async () => (await player.game()).puzzle === puzzleOf(date, seed), `the day ${date}`);
    return { daily, player, page, shows };
  }

  const open = async (address) => widgetsOn(await hosts.open(address, PHONE));

  it('has a teaser that follows another tab’s win', async () => {
    const { seed, address } = publish('2027-03-15T18:00Z');
    const { daily } = await open(address);
    const teaser = await daily.handle.evaluateHandle((element, seed) => {
      const added = Object.assign(document.createElement('peg-solitaire-teaser'), {
        seed,
        href: '/',
      });
      return element.parentNode.appendChild(added);
    }, seed);
    await (await open(address)).player.win();
    await until(() =>
      teaser.evaluate(({ shadowRoot }) => /Streak: 1 day/.test(shadowRoot.textContent)),
    );
    const shown = await teaser.evaluate(({ shadowRoot }) => shadowRoot.textContent);
    assert.ok(!shown.includes(english.teaserPitch));
  });

  it('has a teaser that moves on at midnight, and leads to the day that it shows', async () => {
    const { seed, address } = publish('2027-03-15T18:00Z');
    const { daily, player } = await open(address);
    await daily.run((element) => element.open('2027-03-14'));
    await player.jumpByClicks(shortest(puzzleOf('2027-03-14', seed)).solution[0]);

    const body = `<peg-solitaire-teaser seed="${seed}" time-zone="UTC" href="${address}"></peg-solitaire-teaser>`;
    const front = await hosts.open(
      hosts.publish({ body, head: clockAt('2027-03-14T18:00Z') }),
      PHONE,
    );
    await front.evaluate(() => {
      window.skippedMs = 24 * 60 * 60 * 1000;
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await until(() =>
      front.$eval('peg-solitaire-teaser', ({ shadowRoot }) =>
        /No. 105/.test(shadowRoot?.textContent),
      ),
    );
    await Promise.all([front.waitForNavigation(), front.click('peg-solitaire-teaser >>> a')]);
    await (await widgetsOn(front)).shows('2027-03-15', seed);
  });

  it('opens the day that its address names, until the player leaves that', async () => {
    const { address } = publish('2027-03-15T18:00Z');
    const { daily } = await open(`${address}?p=7&peg-day=2027-03-14`);
    assert.match(await daily.text('header'), /No. 104/);
    await daily.run((element) => element.open());
    assert.equal(await daily.run(() => location.search), '?p=7');
    const early = await open(`${address}?peg-day=2027-03-16`);
    assert.match(await early.daily.text('header'), /No. 105/);
  });

  it('is won, shared and told once, and opens on its result in another tab', async () => {
    const { seed, address } = publish('2027-03-15T18:00Z', 'heading="Gazette Pegs"');
    const { daily, player } = await open(address);
    assert.match(await daily.text('header'), /Gazette Pegs\s*No. 105 · Mon.*15.* · Easy/);
    await daily.run(() => {
      window.told = [];
      document.addEventListener('peg-day', ({ detail }) => window.told.push(detail));
      navigator.clipboard.writeText = async (text) => (window.shared = text);
    });
    const { solution, moves } = shortest(puzzleOf('2027-03-15', seed));
    for (const jump of solution) await player.jumpByClicks(jump);
    await daily.skipMoment();
    // Share does not wait for the picture.
    await until(async () => {
      await player.press('share');
      return daily.run(() => window.shared?.includes('🟢'));
    });
    const [told, shared] = await daily.run(() => [window.told, window.shared]);
    assert.deepEqual(told, [{ ...(await player.game()), date: '2027-03-15', streak: 1 }]);
    const picture = '🟢'.repeat(solution.length);
    const score = `★★★ ${moves} move${moves === 1 ? '' : 's'} · par ${moves} · without help`;
    assert.equal(
      shared,
      `Gazette Pegs · No. 105\n${score}\n${picture}\n🔥 Streak: 1 day\n${address}`,
    );

    const again = await open(address);
    assert.equal(await again.daily.text('.streak b'), '1');
    assert.equal(await again.player.text('[part=result] .record'), english.tipStreak);
    await again.daily.press('archive');
    await until(() => again.page.$('>>> [part=day][aria-label$="Won at par"]'));
    assert.match(await again.daily.text('[part=totals]'), /Played\s*1\s*Won\s*1\s*Streak\s*1/);
  });

  it('follows a win in another tab', async () => {
    const { address } = publish('2027-03-15T18:00Z');
    const watching = await open(address);
    await watching.daily.press('archive');
    await (await open(address)).player.win();
    await until(async () => /Won\s*1/.test(await watching.daily.text('[part=totals]')), 'the win');
    assert.equal((await watching.player.game()).won, true);
  });

  it('opens past days by keyboard, keeps each game, and offers no day to come', async () => {
    const { seed, address } = publish('2027-03-02T12:00Z', 'since="2027-02-20" storage="none"');
    const { daily, player, page, shows } = await open(address);
    await player.jumpByClicks((await player.solution())[0]);
    await daily.press('archive');
    const { bottom } = await daily.box('.archive');
    assert.ok(bottom <= PHONE.height + 1);
    const offered = () => page.$$eval('>>> .archive .day', (days) => days.length);
    assert.equal(await offered(), 2);
    await page.focus('>>> .archive [tabindex="0"]');
    for (const key of ['ArrowRight', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
    assert.equal(await offered(), 9);
    await page.keyboard.press('Enter');
    await shows('2027-02-23', seed);
    assert.ok((await daily.box('header')).top >= 0);
    assert.ok((await player.text()).includes(english.tooLateForStreak));
    await player.win();
    assert.equal(await daily.has('.streak'), false);
    await daily.skipMoment();
    await player.press('todaysPuzzle');
    await shows('2027-03-02', seed);
    assert.equal((await player.game()).jumps.length, 1);

    const keys = () =>
      daily.run((_, seed) => Object.keys(localStorage).filter((key) => key.includes(seed)), seed);
    assert.deepEqual(await keys(), []);
    await daily.run((element) => ((element.storage = 'game'), element.ready));
    assert.equal((await player.game()).jumps.length, 1);
    await daily.run((element) => ((element.storage = 'none'), element.ready));
    assert.equal((await player.game()).jumps.length, 1);
    await page.reload();
    const reloaded = await widgetsOn(page);
    await reloaded.daily.run((element) => (element.storage = 'game'));
    assert.equal(await reloaded.daily.run(({ history }) => history.won), 1);
  });

  it('moves on at midnight, unless a game is under way', async () => {
    const { seed, address } = publish('2027-03-15T23:59:56Z');
    await (await open(address)).shows('2027-03-16', seed);

    const late = publish('2027-03-15T23:50Z');
    const { daily, player, shows } = await open(late.address);
    await player.jumpByClicks((await player.solution())[0]);
    const comeBack = (minutes) =>
      daily.run((_, minutes) => {
        window.skippedMs = minutes * 60 * 1000;
        dispatchEvent(new Event('focus'));
      }, minutes);
    await comeBack(20);
    assert.ok((await player.text()).includes(english.newDayCame));
    assert.ok(await daily.has('[data-action=today]'));
    await player.run((game) => game.restart());
    await comeBack(21);
    await player.win();
    await comeBack(22);
    assert.equal(await daily.text('.streak b'), '1');
    assert.ok(await player.has('[part=result] [data-action=todaysPuzzle]'));
    await comeBack(22 + 181);
    await shows('2027-03-16', late.seed);
    await player.win();
    assert.equal(await daily.text('.streak b'), '2');
    assert.match(await player.text('[part=result] .record'), /\b21 hours/);
  });

  it('says when a series has not begun, and names a bad setting', async () => {
    const { daily, player } = await open(
      publish('2027-03-15T12:00Z', 'since="2027-04-01"').address,
    );
    assert.match(await daily.text(), /The first puzzle comes on .*April.*2027/);
    await daily.run((element) => ((element.since = '1/3/2027'), element.ready));
    assert.match(await daily.text(), /“1\/3\/2027” is not a date/);
    await daily.run((element) => ((element.since = '2027-03-01'), element.ready));
    assert.equal((await player.game()).status, 'playing');
  });

  it('posts a score that the documented server accepts, and no false one', async () => {
    const recipe = readFileSync('docs/daily.md', 'utf8').split('## Collect scores')[1];
    const code = (language) => recipe.split(`\`\`\`${language}\n`)[1].split('```')[0];
    const engine = pathToFileURL(resolve('dist/engine.js'));
    const server = code('js').replace('peg-solitaire-element/engine', engine);
    const { score } = await import(`data:text/javascript,${encodeURIComponent(server)}`);

    const address = hosts.publish({ body: code('html'), head: clockAt('2026-12-07T12:00Z') });
    const { player } = await open(address);
    await player.win();
    const body = await until(() => hosts.site.posted.at(-1), 'the score');
    const { moves, par } = await player.game();
    assert.deepEqual(score(body), { date: '2026-12-07', won: true, moves, par });
    const forged = (changes) => () => score(JSON.stringify({ ...JSON.parse(body), ...changes }));
    assert.throws(forged({ moves: moves - 1 }), /moves/);
    assert.throws(forged({ date: '2026-12-08' }), /Jump \d/);
    assert.throws(forged({ date: '2999-01-01' }), /No such day/);
  });
});
