import { expect } from '@open-wc/testing';
import { clickHoles, find, keys, mount, press, typeInto } from '../support/elements.js';

describe('the keys for undo and redo', () => {
  it('work while the focus is in a game or its host, and reach no shortcut of the page', async () => {
    const daily = await mount('storage="none" date="2026-12-07"', 'peg-solitaire-daily');
    const { player } = daily;
    const { jump } = await player.requestHint();
    player.jump(jump.from, jump.to);
    const heard = [];
    daily.addEventListener('keydown', ({ key }) => heard.push(key.toLowerCase()));
    const counts = [];
    for (const [focused, key] of [
      [player, 'Control+z'],
      [player, 'Control+y'],
      [find(daily, '[data-action=archive]'), 'Meta+z'],
      [player, 'Meta+Shift+z'],
      [player, 'Control+z'],
      [player, 'Control+Shift+z'],
    ]) {
      focused.focus();
      await keys(key);
      counts.push(player.game.jumps.length);
    }
    expect(counts).to.eql([0, 1, 0, 1, 0, 1]);
    expect(heard).not.to.include('z');
  });

  it('are left to a text field, and to the page outside', async () => {
    const game = await mount('storage="none"');
    await clickHoles(game, 'd2', 'd4');
    await press(game, 'solution');
    await typeInto(find(game, 'textarea'), 'd2');
    await keys('Control+z');
    game.blur();
    await keys('Control+z');
    expect(game.game.jumps.length).to.equal(1);
  });
});

describe('a screen reader’s double tap', () => {
  it('is a click, though its pointer has no size and names another hole', async () => {
    const game = await mount('storage="none"');
    const hole = (name) => find(game, `[data-hole=${name}]`);
    for (const name of ['d2', 'd4']) {
      const pointer = {
        bubbles: true,
        cancelable: true,
        pointerType: 'touch',
        isPrimary: true,
        width: 0,
        height: 0,
      };
      for (const type of ['pointerdown', 'touchstart', 'pointerup', 'touchend'])
        expect(hole('b4').dispatchEvent(new PointerEvent(type, pointer))).to.equal(true);
      hole(name).click();
    }
    expect(game.game.jumps.map(({ from }) => from)).to.eql(['d2']);
  });
});
