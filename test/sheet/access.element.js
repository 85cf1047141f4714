import { expect } from '@open-wc/testing';
import { click, find, mount, press } from '../support/elements.js';

describe('the sheet', () => {
  for (const theme of ['light', 'dark']) {
    it(`meets no axe violation: ${theme}`, async () => {
      const sheet = await mount(`theme="${theme}"`, 'peg-solitaire-sheet');
      await press(sheet, 'showSolutions');
      await click(find(sheet, '.pick'));
      await expect(sheet).to.be.accessible();
    });
  }
});
