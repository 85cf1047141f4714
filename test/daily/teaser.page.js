import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { BUNDLE, useHostPages } from '../support/host-pages.js';

const LANGUAGES = ['en', 'de', 'es', 'fr', 'pt'];
/** With no height, the teaser chooses its own. */
const SIZES = ['728', '480', '272', '240', '160', '320x50', '320x100', '468x60', '300x250'];

/** Runs in the page. The texts that are cut short, or stick out of the card. */
function cutOff(teaser) {
  const card = teaser.getBoundingClientRect();
  return [...teaser.shadowRoot.querySelectorAll('h2, p, [part=button]')]
    .filter((one) => one.checkVisibility({ opacityProperty: true }))
    .filter((one) => {
      const { top, right, bottom, height } = one.getBoundingClientRect();
      const isInside =
        height > 0 && top >= card.top && bottom <= card.bottom && right <= card.right;
      return (
        !isInside || one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight + 1
      );
    })
    .map((one) => `${teaser.style.cssText} ${one.textContent.trim()}`);
}

describe('a teaser', () => {
  const hosts = useHostPages();

  for (const language of LANGUAGES) {
    it(`tells a newcomer what the game is, at every size: ${language}`, async () => {
      const teasers = SIZES.map((size) => {
        const [width, height] = size.split('x');
        const style = `width:${width}px;${height ? `height:${height}px` : ''}`;
        return `<peg-solitaire-teaser href="/" storage="none" style="${style}"></peg-solitaire-teaser>`;
      });
      const page = await hosts.visit({
        body: teasers.join(''),
        root: `lang="${language}"`,
        scripts: [BUNDLE, ...(language === 'en' ? [] : [`/locales/${language}.js`])],
      });
      const faults = [];
      for (const teaser of await page.$$('peg-solitaire-teaser')) {
        await teaser.evaluate((element) => element.ready);
        const pitch = await teaser.$eval('>>> .pitch', (one) => one.textContent.trim());
        assert.equal(pitch === 'Jump pegs. Leave one.', language === 'en', pitch);
        faults.push(...(await teaser.evaluate(cutOff)));
      }
      assert.deepEqual(faults, []);
    });
  }
});
