import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { game } from '../support/host-fixtures.js';
import { chromiumOnly, useHostPages } from '../support/host-pages.js';
import { until } from '../support/until.js';

const ANCESTORS = {
  scaled: 'transform:scale(.6);transform-origin:0 0',
  rotated: 'width:560px;transform:translate(200px,60px) rotate(125deg) scale(.8,.7)',
  zoomed: 'zoom:.7',
  'scrolled and clipped': 'height:480px;overflow:auto;contain:paint',
};

/** The peg in the hand is the last thing drawn. */
async function assertPegIsHeldOver(widget, hole) {
  const target = await widget.pointOf(hole);
  const { x, y, width, height } = await widget.box('.pieces > .held:last-of-type .marble');
  const distance = Math.hypot(x + width / 2 - target.x, y + height / 2 - target.y);
  assert.ok(distance < 4, `the peg is ${distance}px from the pointer`);
}

/** Wins by clicks and drags in turn. */
async function winBothWays(widget) {
  let turn = 0;
  await widget.win((jump) =>
    turn++ % 2
      ? widget.jumpByClicks(jump)
      : widget.drag(jump, () => assertPegIsHeldOver(widget, jump.to)),
  );
}

describe('the mouse on a host page', () => {
  const hosts = useHostPages();

  for (const [name, style] of Object.entries(ANCESTORS)) {
    it(`clicks and drags inside a ${name} ancestor`, async () => {
      const widget = await hosts.widget({ body: `<div style="${style}">${game()}</div>` });
      await widget.run((element) => element.parentNode.scrollBy(0, 60));
      await winBothWays(widget);
    });
  }

  it('clicks and drags while pegs are in motion', chromiumOnly('turn motion on'), async () => {
    const widget = await hosts.widget();
    await widget.page.emulateMediaFeatures([
      { name: 'prefers-reduced-motion', value: 'no-preference' },
    ]);
    await winBothWays(widget);
  });

  it('plays in a modal dialog, where Escape lets go of a peg before it closes', async () => {
    const widget = await hosts.widget({ body: `<dialog>${game()}</dialog>` });
    await widget.run((element) => element.parentNode.showModal());
    const isOpen = () => widget.run((element) => element.parentNode.open);
    await widget.click((await widget.solution())[0].from);
    await widget.page.keyboard.press('Escape');
    assert.equal(await isOpen(), true);
    await winBothWays(widget);
    await widget.page.keyboard.press('Escape');
    await until(async () => !(await isOpen()));
  });

  it('leaves a peg put down if Escape ends its drag', async () => {
    const widget = await hosts.widget();
    const [first] = await widget.solution();
    await widget.drag(first, () => widget.page.keyboard.press('Escape'));
    await widget.settle();
    assert.deepEqual((await widget.game()).jumps, []);
    assert.equal(
      await widget.run(({ shadowRoot }) => !!shadowRoot.querySelector('[aria-pressed=true]')),
      false,
    );
  });

  it('follows a layout that shifts between clicks and during a drag', async () => {
    const widget = await hosts.widget();
    const [first, second] = await widget.solution();
    const shift = (margin) =>
      widget.run((_, margin) => (document.body.style.margin = margin), margin);
    await widget.click(first.from);
    await shift('90px 150px');
    await widget.click(first.to);
    await widget.drag(second, () => shift('0'));
    assert.deepEqual((await widget.game()).jumps, [first, second]);
  });

  it('never submits a form around the elements, nor adds to its data', async () => {
    const widget = await hosts.widget({
      body: `<form onsubmit="this.dataset.submitted = true; return false">
        <peg-solitaire seed="host"></peg-solitaire><button id="send">Send</button></form>`,
    });
    const submitted = () => widget.run((element) => 'submitted' in element.parentNode.dataset);
    await widget.jumpByClicks((await widget.solution())[0]);
    await widget.page.keyboard.press('Enter');
    await widget.press('undo');
    await widget.press('setup');
    await widget.run(({ shadowRoot }) => shadowRoot.querySelector('input[name=seed]').select());
    await widget.run(({ shadowRoot }) => shadowRoot.querySelector('input[name=seed]').focus());
    await widget.page.keyboard.type('typed\n');
    await until(async () => (await widget.game()).seed === 'typed');
    assert.equal(await submitted(), false);
    assert.deepEqual(await widget.run((element) => [...new FormData(element.parentNode)]), []);
    await widget.page.click('#send');
    assert.equal(await submitted(), true);
  });

  describe('and a finger', () => {
    const onPhone = (attributes) =>
      hosts.widget({
        body: `${game(attributes)}<div style="height:3000px"></div>`,
        viewport: { width: 390, height: 700, hasTouch: true },
      });
    const count = (widget, selector) =>
      widget.run(
        ({ shadowRoot }, selector) => shadowRoot.querySelectorAll(selector).length,
        selector,
      );
    const scrolled = (widget) => widget.run(() => scrollY);

    async function swipe({ page }, from, to) {
      const finger = await page.touchscreen.touchStart(from.x, from.y);
      for (const share of [0.25, 0.5, 0.75, 1])
        await finger.move(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
      await finger.end();
    }

    it('taps its way to a win', async () => {
      const widget = await onPhone();
      let jumps = 0;
      await widget.win(async ({ from, to }) => {
        await widget.tap(from);
        await widget.tap(to);
        jumps++;
        await until(async () => (await widget.game()).jumps.length === jumps, 'the jump');
      });
    });

    it('selects with one tap and lets go with the next', async () => {
      const widget = await onPhone();
      for (const held of [1, 0, 1]) {
        await widget.tap('d3');
        assert.equal(await count(widget, '[aria-pressed=true]'), held);
      }
    });

    it('puts in or takes out one peg with each tap in the editor', async () => {
      const widget = await onPhone('controls="full"');
      await widget.press('setup');
      await widget.press('editPosition');
      await widget.run(() => scrollTo(0, 0));
      for (const [hole, tally] of [
        ['d3', '5 pegs'],
        ['d3', '6 pegs'],
        ['d6', '7 pegs'],
      ]) {
        await widget.tap(hole);
        assert.equal(await widget.text('.tally'), tally);
      }
    });

    it('makes no jump if it slides off a landing hole', async () => {
      const widget = await onPhone();
      await widget.tap('d3');
      const start = await widget.pointOf('f3');
      await swipe(widget, start, { x: start.x, y: start.y - 80 });
      await widget.settle();
      assert.deepEqual((await widget.game()).jumps, []);
    });

    it('leaves no preview behind when it slides off a landing hole', async () => {
      const widget = await onPhone();
      await widget.tap('d3');
      const start = await widget.pointOf('f3');
      await swipe(widget, start, { x: start.x, y: start.y - 80 });
      await widget.settle();
      assert.equal(await count(widget, '.held'), 1);
      assert.equal(await count(widget, '.route, .doomed'), 0);
    });

    it('leaves no focus ring where it drops a peg', async () => {
      const widget = await onPhone();
      await swipe(widget, await widget.pointOf('d3'), await widget.pointOf('f3'));
      await widget.settle();
      const focused = await widget.run(({ shadowRoot: { activeElement } }) => [
        activeElement.dataset.hole,
        getComputedStyle(activeElement).boxShadow,
      ]);
      assert.deepEqual(focused, ['f3', 'none']);
    });

    it('lets a key go on from the hole that it has just tapped', async () => {
      const widget = await onPhone();
      await widget.tap('d3');
      await widget.tap('f3');
      await until(async () => (await widget.game()).jumps.length);
      await widget.page.keyboard.press('ArrowDown');
      await widget.settle();
      assert.equal(
        await widget.run(({ shadowRoot }) => shadowRoot.activeElement.dataset.hole),
        'f4',
      );
    });

    it('lets Space put down the peg that it has just tapped', async () => {
      const widget = await onPhone();
      await widget.tap('c1');
      await widget.tap('d3');
      assert.equal(await count(widget, '[aria-pressed=true]'), 1);
      await widget.page.keyboard.press(' ');
      await widget.settle();
      assert.equal(await count(widget, '[aria-pressed=true]'), 0);
    });

    it('makes no jump if a second finger joins it', async () => {
      const widget = await onPhone();
      await widget.tap('d3');
      const fingers = [];
      for (const hole of ['f3', 'd7']) {
        const { x, y } = await widget.pointOf(hole);
        fingers.push(await widget.page.touchscreen.touchStart(x, y));
      }
      for (const finger of fingers) await finger.end();
      await widget.settle();
      assert.deepEqual((await widget.game()).jumps, []);
    });

    it('lets go of a peg when a second finger comes, so that a pinch can zoom', async () => {
      const widget = await onPhone();
      const [peg, landing, other] = [
        await widget.pointOf('d3'),
        await widget.pointOf('f3'),
        await widget.pointOf('d7'),
      ];
      assert.equal(
        await widget.run(
          ({ shadowRoot }) =>
            getComputedStyle(shadowRoot.querySelector('[data-hole=d3]')).touchAction,
        ),
        'pinch-zoom',
      );
      const first = await widget.page.touchscreen.touchStart(peg.x, peg.y);
      const second = await widget.page.touchscreen.touchStart(other.x, other.y);
      await first.move(landing.x, landing.y);
      for (const finger of [first, second]) await finger.end();
      await widget.settle();
      assert.deepEqual((await widget.game()).jumps, []);
    });

    it("leaves a screen reader's touch, which has no pointer events, its click", async () => {
      const widget = await onPhone();
      await widget.tap('d3');
      await widget.run(({ shadowRoot }) => {
        const hole = shadowRoot.querySelector('[data-hole=f3]');
        const touch = new Event('touchstart', { bubbles: true, cancelable: true });
        if (hole.dispatchEvent(touch)) hole.click();
      });
      assert.deepEqual((await widget.game()).jumps, [{ from: 'd3', over: 'e3', to: 'f3' }]);
    });

    it('drags pegs, and the page stays still', async () => {
      const widget = await onPhone();
      let jumps = 0;
      await widget.win(async ({ from, to }) => {
        await swipe(widget, await widget.pointOf(from), await widget.pointOf(to));
        jumps++;
        await until(async () => (await widget.game()).jumps.length === jumps, 'the jump');
      });
      assert.equal(await scrolled(widget), 0);
    });

    for (const [what, hole] of [
      ['an empty hole', 'd6'],
      ['a peg that cannot move', 'd5'],
    ]) {
      it(`scrolls the page from ${what}`, chromiumOnly('pan by touch'), async () => {
        const widget = await onPhone();
        const start = await widget.pointOf(hole);
        await swipe(widget, start, { x: start.x, y: start.y - 160 });
        await until(() => scrolled(widget), 'the page to scroll');
        assert.deepEqual((await widget.game()).jumps, []);
      });
    }
  });
});
