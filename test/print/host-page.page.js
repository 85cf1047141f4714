import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { inflateSync } from 'node:zlib';
import { SHEET, STRICT_POLICY, TRUSTED_TYPES, game } from '../support/host-fixtures.js';
import { useHostPages } from '../support/host-pages.js';
import { Widget } from '../support/host-widget.js';
import { until } from '../support/until.js';

/** Prints the whole page with backgrounds off, and counts a pattern in the PDF's drawing commands. */
async function printedCounter(page) {
  const pdf = Buffer.from(await page.pdf({ printBackground: false, timeout: 0 }));
  const commands = [...pdf.toString('latin1').matchAll(/FlateDecode.*?stream\r?\n(.*?)endstream/gs)]
    .map(([, stream]) => inflateSync(Buffer.from(stream, 'latin1')).toString('latin1'))
    .join('\n');
  return (pattern) => commands.match(pattern)?.length ?? 0;
}

describe('printing from a host page', () => {
  const hosts = useHostPages();

  it('shows the pegs of a game with backgrounds off', async () => {
    const { page } = await hosts.widget({
      body: `<p style="background:#0ff">Host text</p>${game('style="--peg-marble:#f0f"')}`,
    });
    const count = await printedCounter(page);
    assert.equal(count(/\b0 1 1 rg/g), 0, 'backgrounds are off');
    assert.ok(count(/\b1 0 1 rg/g) > 0, "the pegs' colour is used");
  });

  it('shows every hole of a sheet with backgrounds off', async () => {
    const count = await printedCounter((await hosts.widget({ body: SHEET })).page);
    const [challenges, holes, curvesPerCircle] = [2, 33, 4];
    assert.ok(count(/\d c\b/g) >= challenges * holes * curvesPerCircle);
  });

  const SURROUNDINGS = {
    'under a strict policy with Trusted Types': { policy: `${STRICT_POLICY}; ${TRUSTED_TYPES}` },
    'from a page that hides frames': { head: '<style>iframe { display: none !important }</style>' },
  };
  for (const [where, options] of Object.entries(SURROUNDINGS)) {
    for (const [what, markup, challenges] of [
      ['a game', '<peg-solitaire seed="host"></peg-solitaire>', 4],
      ['a sheet', SHEET, 2],
    ]) {
      it(`gives the challenges alone for ${what} ${where}`, async () => {
        const widget = await hosts.widget({ ...options, body: `${markup}<p>Host text</p>` });
        await widget.press('print');
        const printed = await until(async () => (await widget.probe()).prints[0], 'printing');
        assert.equal(printed.isHostPage, false);
        assert.equal(printed.drawings, 2 * challenges, 'each start, and again by its solution');
        assert.equal(printed.bodyMargin, '0px', 'the print styles apply');
        assert.match(printed.text, /Challenge 1.*Solutions/);
        assert.doesNotMatch(printed.text, /Host text/);
      });
    }
  }

  it('takes no room, and leaves nothing behind when the element goes', async () => {
    const page = await hosts.visit({ body: SHEET });
    const widget = await Widget.find(page.mainFrame());
    const height = () => page.evaluate(() => document.documentElement.scrollHeight);
    const frames = () => page.$$eval('iframe', (found) => found.length);
    const before = await height();
    for (let times = 0; times < 2; times++) await widget.run((sheet) => sheet.print());
    assert.equal(await height(), before);
    assert.equal(await frames(), 1);
    await widget.run((sheet) => sheet.remove());
    assert.equal(await frames(), 0);
  });
});
