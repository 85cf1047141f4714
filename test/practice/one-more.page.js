import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useHostPages } from '../support/host-pages.js';
import { Widget } from '../support/host-widget.js';
import { until } from '../support/until.js';

const element = (kind, attributes) =>
  `<peg-solitaire${kind} storage="none" ${attributes}></peg-solitaire${kind}>`;

describe('One more', () => {
  const hosts = useHostPages();

  async function playerIn(frame) {
    const owner = await Widget.find(frame, 'body > [storage]');
    return new Widget(frame, await owner.handle.evaluateHandle((one) => one.player ?? one));
  }

  async function win(player) {
    await player.win((jump) => player.run((game, { from, to }) => game.jump(from, to), jump));
    await player.skipMoment();
  }

  for (const [what, kind, attributes] of [
    ['a won daily', '-daily', ''],
    ['a won random challenge', '', 'start-size="few"'],
    ['the end of a course', '-course', 'puzzles="cross; plus" level="2"'],
  ]) {
    it(`leads to the owner’s practice from ${what}`, async () => {
      const url = hosts.publish({ body: element('-practice', '') });
      const page = await hosts.visit({
        body: element(kind, `${attributes} practice-url="${url}"`),
      });
      const player = await playerIn(page.mainFrame());
      await win(player);
      await Promise.all([page.waitForNavigation(), player.press('oneMore')]);
      assert.equal(page.url(), url);
    });
  }

  it('leads from a daily to the latest day that is not yet won, while there is one', async () => {
    const dayAgo = (days) => new Date(Date.now() - days * 864e5).toISOString().slice(0, 10);
    const body = element('-daily', `board="triangle" time-zone="UTC" since="${dayAgo(2)}"`);
    const player = await playerIn((await hosts.visit({ body })).mainFrame());
    for (const days of [1, 2]) {
      await win(player);
      await player.press('oneMore');
      await until(async () => (await player.game()).seed?.endsWith(dayAgo(days)), 'the day before');
    }
    await win(player);
    assert.ok(await player.text('[data-action=share]'));
    assert.equal(await player.text('[data-action=oneMore]'), '');
  });

  it('names an address that is bad', async () => {
    const widget = await hosts.widget({ body: element('', 'practice-url="javascript:alert(1)"') });
    await widget.untilStatus(/javascript:alert/);
  });
});
