import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { MenuState } from '../../.build/src/features/menu/menu-state.js';
import { Browser } from '../support/sessions.js';

describe('the seed in the set-up', () => {
  async function openSeeded() {
    const tab = await new Browser().open({ board: 'triangle', startSize: 6, seed: 'page' });
    return { tab, menu: new MenuState(tab.session, () => {}) };
  }

  it('is gone after New game, even if the set-up was never open', async () => {
    const { tab, menu } = await openSeeded();
    await tab.newGame();
    assert.equal(menu.form.values.seed, '');
  });

  it('stays while its game does, and leaves the other choices when it goes', async () => {
    const { tab, menu } = await openSeeded();
    assert.equal(menu.form.values.seed, 'page');
    menu.form.set({ choice: 'english', seed: 'mine' });
    menu.startSetup();
    await tab.session.loaded;
    assert.deepEqual([tab.game.seed, menu.form.values.seed], ['mine', 'mine']);

    await tab.newGame();
    assert.deepEqual([menu.form.values.choice, menu.form.values.seed], ['english', '']);
    menu.form.set({ seed: 'next' });
    assert.equal(menu.form.values.seed, 'next');
  });
});
