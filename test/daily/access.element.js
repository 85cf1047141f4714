import { expect } from '@open-wc/testing';
import { mount, playOut, press } from '../support/elements.js';

describe('the daily', () => {
  for (const theme of ['light', 'dark']) {
    it(`meets no axe violation: ${theme}`, async () => {
      const daily = await mount(`theme="${theme}" since="2025-06-01"`, 'peg-solitaire-daily');
      await playOut(daily.player);
      await press(daily, 'archive');
      await expect(daily).to.be.accessible();
    });
  }
});
