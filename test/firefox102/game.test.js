import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { after, afterEach, before, describe, it } from 'node:test';
import { SHEET, pageText } from '../support/host-fixtures.js';
import { startServer } from '../support/server.js';
import { until } from '../support/until.js';
import { launchFirefox102 } from './driver.js';

const SCREENSHOTS = '.build/firefox102';
const DARK_PAGE = '<style>html { color-scheme: dark }</style>';

const LOOKS = {
  light: { theme: 'light', head: DARK_PAGE, isDark: false },
  dark: { theme: 'dark', isDark: true },
  'auto-on-a-light-page': { theme: 'auto', isDark: false },
  'auto-on-a-dark-page': { theme: 'auto', head: DARK_PAGE, isDark: true },
};

/** From 0 for black to 255 for white. A translucent colour takes some of what is `behind`. */
function brightness(colour, behind = 0) {
  assert.match(colour, /^rgba?\(/);
  const [red, green, blue, alpha = 1] = colour.match(/[\d.]+/g).map(Number);
  return alpha * (0.3 * red + 0.59 * green + 0.11 * blue) + (1 - alpha) * behind;
}

describe('in Firefox 102', () => {
  let server, browser;
  before(async () => {
    mkdirSync(SCREENSHOTS, { recursive: true });
    server = await startServer();
    browser = await launchFirefox102();
    assert.match(browser.version, /^102\./);
  });
  afterEach(async () => assert.deepEqual(await run(() => window.probe.errors), []));
  after(async () => {
    server?.close();
    await browser?.close();
  });

  /** Runs in the page, and is given the game if there is one, or else the sheet. */
  const run = (action, ...args) =>
    browser.evaluate(
      `(...args) => {
        const host = document.body.firstElementChild;
        return (${action})(host.shadowRoot.querySelector('peg-solitaire') ?? host, ...args);
      }`,
      ...args,
    );
  const count = (selector) =>
    run((element, selector) => element.shadowRoot.querySelectorAll(selector).length, selector);
  const styleOf = (selector, property) =>
    run(
      (element, selector, property) =>
        getComputedStyle(element.shadowRoot.querySelector(selector))[property],
      selector,
      property,
    );
  const saveScreenshot = async (name) =>
    writeFileSync(`${SCREENSHOTS}/${name}.png`, await browser.screenshot());

  async function visit(body, head) {
    await browser.goto(
      server.publish(pageText({ body, head, scripts: ['/peg-solitaire.min.js'] })),
    );
    await run((element) => element.ready);
  }

  async function click(selector) {
    const centre = await run((element, selector) => {
      const target = element.shadowRoot.querySelector(selector);
      target.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = target.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }, selector);
    await browser.click(centre);
  }

  async function pressHint() {
    await click('[data-action="hint"]');
    await until(() => count('.mark.hint'), 'a hint');
  }

  /** A hint picks its peg up, so a click on its star makes the jump. */
  async function winByHints() {
    for (let pegs = await run((element) => element.game.pegsLeft); pegs > 1; pegs--) {
      if (!(await count('.mark.hint'))) await pressHint();
      await click('.mark.hint circle');
      await until(() => run((element, pegs) => element.game.pegsLeft < pegs, pegs), 'the jump');
    }
    assert.equal(await run((element) => element.game.status), 'won');
    assert.ok((await run(() => window.probe.events)).includes('peg-win'));
  }

  async function checkColours(isDark) {
    const plate = brightness(await styleOf('.face', 'stroke'));
    const peg = brightness(await styleOf('.peg:not(.held) .marble', 'fill'));
    const hole = brightness(await styleOf('.pit', 'fill'), plate);
    const surface = brightness(await styleOf('.frame', 'backgroundColor'));
    const text = brightness(await styleOf('.frame', 'color'));
    const seen = JSON.stringify({ plate, peg, hole, surface, text });
    assert.ok(Math.min(plate, peg, hole) > 15, `Something is black: ${seen}`);
    const gaps = [plate - peg, plate - hole, peg - hole].map(Math.abs);
    assert.ok(Math.min(...gaps) > 20, `Two are alike: ${seen}`);
    assert.ok(Math.abs(text - surface) > 128, `The text is faint: ${seen}`);
    assert.equal(surface < 128, isDark, `The theme is wrong: ${seen}`);
  }

  for (const [name, { theme, head, isDark }] of Object.entries(LOOKS)) {
    it(`a game has its colours and is won by hints: ${name}`, async () => {
      // Its par is too much for the main thread, so the worker runs too.
      await visit(
        `<peg-solitaire seed="a" start-size="12" theme="${theme}"></peg-solitaire>`,
        head,
      );
      await checkColours(isDark);
      await pressHint();
      await saveScreenshot(name);
      await winByHints();
      await until(() => run((element) => element.game.par), 'par');
      assert.ok(await run(() => window.probe.workers.messages), 'The worker did not answer.');
    });
  }

  it('a sheet is drawn, and a challenge opened from it is won', async () => {
    await visit(SHEET);
    assert.equal(await count('[part="challenge"] svg'), 2);
    await click('[data-action="play-1"]');
    await until(() => count('.face'), 'the challenge');
    await checkColours(false);
    await saveScreenshot('sheet');
    await winByHints();
  });
});
