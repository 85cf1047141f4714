import assert from 'node:assert/strict';
import { solve } from '../../dist/engine.js';
import { until } from './until.js';

/** Named, because a button that is not in sight may also be one that is yet to come. */
const IN_MENU = [
  'newGame',
  'setup',
  'editPosition',
  'showSolution',
  'records',
  'moveProgress',
  'tools',
  'solution',
  'jumpList',
  'print',
];

/** Runs in the page. A press where a hole is drawn misses if the hole's button has strayed. */
export function drawnCentre({ shadowRoot }, hole) {
  const names = [...shadowRoot.querySelectorAll('[data-hole]')].map((one) => one.dataset.hole);
  const drawn = shadowRoot.querySelectorAll('.pit')[names.indexOf(hole)];
  const { x, y, width, height } = drawn.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

/** One element on a page, worked with the real mouse as a player would. */
export class Widget {
  static async find(frame, selector = 'peg-solitaire, peg-solitaire-sheet') {
    const widget = new Widget(frame, await frame.$(selector));
    await widget.run((element) => element.ready);
    return widget;
  }

  constructor(frame, handle) {
    this.frame = frame;
    this.page = frame.page();
    this.handle = handle;
  }

  /** Calls a function in the page, with the element as its first argument. */
  run(action, ...args) {
    return this.handle.evaluate(action, ...args);
  }

  game() {
    return this.run((element) => element.game);
  }

  probe() {
    return this.run(() => JSON.parse(JSON.stringify(window.probe)));
  }

  text(selector = '[part=status]') {
    return this.run(
      (element, selector) => element.shadowRoot.querySelector(selector)?.textContent.trim() ?? '',
      selector,
    );
  }

  untilStatus(pattern) {
    return until(async () => pattern.test(await this.text()), `the status ${pattern}`);
  }

  /** The box of something in the shadow root, or with no selector of the element itself. */
  box(selector) {
    return this.run(
      (element, selector) =>
        (selector ? element.shadowRoot.querySelector(selector) : element)
          .getBoundingClientRect()
          .toJSON(),
      selector,
    );
  }

  pointOf(hole) {
    return this.run(drawnCentre, hole);
  }

  async click(hole) {
    const { x, y } = await this.pointOf(hole);
    await this.page.mouse.click(x, y);
  }

  /** Ends when the click that the browser makes of a tap has come. */
  async tap(hole) {
    const { x, y } = await this.pointOf(hole);
    const { clicks } = await this.probe();
    await this.page.touchscreen.tap(x, y);
    await until(async () => (await this.probe()).clicks > clicks, `the click on ${hole}`);
  }

  /** Waits for two frames, by when the input so far has been handled and drawn. */
  settle() {
    return this.run(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  /** Events come half a second later from now on, so the next press is not half of a double tap. */
  skipMoment() {
    return this.run(() => {
      const { get } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
      Object.defineProperty(Event.prototype, 'timeStamp', {
        get() {
          return get.call(this) + 500;
        },
      });
    });
  }

  /** `midway` runs while the peg is held over its landing hole. */
  async drag({ from, to }, midway) {
    const { mouse } = this.page;
    const moveTo = async (hole, steps) => {
      const { x, y } = await this.pointOf(hole);
      await mouse.move(x, y, { steps });
    };
    await moveTo(from, 1);
    await mouse.down();
    await moveTo(to, 3);
    if (midway) {
      await midway();
      await moveTo(to, 1);
    }
    await mouse.up();
  }

  has(selector) {
    return this.run(({ shadowRoot }, selector) => !!shadowRoot.querySelector(selector), selector);
  }

  /** Presses a button, and first opens the menu and unfolds its tools if it is not in sight. */
  async press(action) {
    const selector = `[data-action=${action}]`;
    const isInMenu = IN_MENU.includes(action) && !(await this.has(selector));
    if (isInMenu && (await this.has('[data-action=menu][aria-expanded=false]')))
      await this.press('menu');
    await until(() => this.has(selector), `the button "${action}"`);
    if (await this.has(`details:not([open]) button${selector}`)) await this.press('tools');
    await this.run(
      ({ shadowRoot }, selector) =>
        shadowRoot.querySelector(selector).scrollIntoView({ block: 'nearest' }),
      selector,
    );
    const { x, y, width, height } = await this.box(selector);
    await this.page.mouse.click(x + width / 2, y + height / 2);
  }

  async solution() {
    return solve((await this.game()).position).solution;
  }

  async jumpByClicks({ from, to }) {
    await this.click(from);
    await this.click(to);
  }

  async win(makeJump = (jump) => this.jumpByClicks(jump)) {
    for (const jump of await this.solution()) await makeJump(jump);
    assert.equal((await this.game()).status, 'won');
  }
}
