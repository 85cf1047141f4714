import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { game } from '../support/host-fixtures.js';
import { useHostPages } from '../support/host-pages.js';
import { Widget } from '../support/host-widget.js';
import { until } from '../support/until.js';

/** Runs in the page. What follows is apart from what went before, and quick on any machine. */
function stopEventClockLater() {
  Object.defineProperty(Event.prototype, 'timeStamp', { value: performance.now() + 500 });
}

describe('a player’s slips', () => {
  const hosts = useHostPages();

  it('a second tab follows the first, with its Records, and finishes nothing again', async () => {
    const address = hosts.publish({ body: game('storage="game"') });
    const open = async () => Widget.find((await hosts.open(address)).mainFrame());
    const watching = await open();
    await watching.press('records');
    const playing = await open();
    await playing.win();
    await until(async () => (await watching.game()).won, 'the other tab to follow');
    await until(async () => /Cross\s*Won/.test(await watching.text('[part=panel]')), 'the record');
    assert.ok(!(await watching.probe()).events.includes('peg-finish'));
    assert.ok((await playing.probe()).events.includes('peg-finish'));
  });

  it('a tap leaves the focus where the page puts it', async () => {
    const body = `${game()}<input><script>addEventListener('peg-jump', () => document.querySelector('input').focus())</script>`;
    const widget = await hosts.widget({
      body,
      viewport: { width: 500, height: 1000, hasTouch: true },
    });
    for (const hole of ['d3', 'f3']) await widget.tap(hole);
    await widget.settle();
    assert.equal(await widget.run(() => document.activeElement.localName), 'input');
  });

  const DOUBLE_PRESSES = {
    'a double click': ({ mouse }, x, y) => mouse.click(x, y, { count: 2 }),
    'a double tap': async ({ touchscreen }, x, y) => {
      await touchscreen.tap(x, y);
      await touchscreen.tap(x + 3, y);
    },
  };
  for (const [name, pressTwice] of Object.entries(DOUBLE_PRESSES)) {
    const viewport = { width: 500, height: 1000, hasTouch: true };
    async function doublePress(widget, selector) {
      const { x, y, width, height } = await widget.box(selector);
      await widget.run(stopEventClockLater);
      const { clicks } = await widget.probe();
      await pressTwice(widget.page, x + width / 2, y + height / 2);
      await until(async () => (await widget.probe()).clicks === clicks + 2, 'both clicks');
      await widget.settle();
    }

    it(`${name} on Finish run does not press Play again`, async () => {
      const widget = await hosts.widget({ body: game('', 'square:oxxo:a1'), viewport });
      await widget.jumpByClicks({ from: 'b1', to: 'd1' });
      await doublePress(widget, '[data-action=finish]');
      assert.equal((await widget.game()).status, 'finished');
    });

    it(`${name} on the last hole gives no button under it the focus`, async () => {
      const widget = await hosts.widget({ body: game('', 'square:xxo'), viewport });
      // The button comes to lie where the hole was, as it can when a win scrolls the page.
      await widget.run(({ shadowRoot }) => {
        const rule = `[data-action=playAgain] {
          position: fixed; inset: 0; z-index: 1; max-width: none !important
        }`;
        shadowRoot.append(Object.assign(document.createElement('style'), { textContent: rule }));
      });
      await widget.click('a1');
      const point = await widget.pointOf('c1');
      await doublePress(widget, '[data-hole=c1]');
      assert.equal((await widget.game()).status, 'won');
      const actionAt = ({ shadowRoot }, { x, y }) =>
        shadowRoot.elementFromPoint(x, y).closest('button').dataset.action;
      assert.equal(await widget.run(actionAt, point), 'playAgain');
      assert.notEqual(
        await widget.run(({ shadowRoot }) => shadowRoot.activeElement.dataset.action),
        'playAgain',
      );
    });

    it(`${name} on a menu entry changes no field of its panel`, async () => {
      const widget = await hosts.widget({ body: '<peg-solitaire></peg-solitaire>', viewport });
      // The checkbox is made to lie where the entry was.
      await widget.page.addStyleTag({
        content: 'peg-solitaire::part(panel) { position: relative }',
      });
      await widget.run(({ shadowRoot }) => {
        const rule = '.fields .check { position: absolute; inset: 0 }';
        shadowRoot.append(Object.assign(document.createElement('style'), { textContent: rule }));
      });
      await widget.press('menu');
      await doublePress(widget, '[data-action=setup]');
      assert.equal(
        await widget.run(({ shadowRoot }) => shadowRoot.querySelector('[name=ringed]').checked),
        false,
      );
    });

    it(`${name} on an entry in Jumps plays one jump`, async () => {
      const widget = await hosts.widget({ body: '<peg-solitaire></peg-solitaire>', viewport });
      await widget.press('jumpList');
      await doublePress(widget, '[part=panel] li button');
      assert.equal((await widget.game()).jumps.length, 1);
    });
  }
});
