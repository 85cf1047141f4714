// Holds the docs' advice on sandbox flags and Trusted Types to what Chromium does.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { buildSync } from 'esbuild';
import { SHEET, TRUSTED_TYPES } from '../support/host-fixtures.js';
import { BUNDLE, chromiumOnly, useHostPages } from '../support/host-pages.js';
import { Widget } from '../support/host-widget.js';
import { until } from '../support/until.js';

describe('a page that limits the widget', chromiumOnly('report all that a page refuses'), () => {
  const hosts = useHostPages();

  async function sheetInSandbox(flags) {
    const page = await hosts.open(
      hosts.site.publish(`<!doctype html><body style="margin:0"><iframe width="900" height="890"
        sandbox="allow-scripts ${flags}" src="${hosts.publish({ body: SHEET })}"></iframe>`),
    );
    return Widget.find(await (await page.$('iframe')).contentFrame());
  }

  it('lets a sandboxed sheet save an SVG only with allow-downloads', async () => {
    const session = await hosts.browser.target().createCDPSession();
    await session.send('Browser.setDownloadBehavior', {
      browserContextId: hosts.context.id,
      behavior: 'deny',
      eventsEnabled: true,
    });
    const sources = [];
    session.on('Browser.downloadWillBegin', ({ frameId }) => sources.push(frameId));

    await (await sheetInSandbox('')).press('saveSvg');
    const allowed = await sheetInSandbox('allow-downloads');
    await allowed.press('saveSvg');
    await until(() => sources.includes(allowed.frame._id), 'the download');
    assert.equal(sources.length, 1);
  });

  it('lets a sandboxed sheet print with allow-modals and allow-same-origin', async () => {
    const sheet = await sheetInSandbox('allow-modals allow-same-origin');
    await sheet.press('print');
    await until(async () => (await sheet.probe()).prints.length, 'the printing');
  });

  for (const flag of ['allow-modals', 'allow-same-origin']) {
    it(`does not let it print with only ${flag}`, async () => {
      const sheet = await sheetInSandbox(flag);
      await sheet.press('print');
      await sheet.untilStatus(/print/i);
      assert.deepEqual((await sheet.probe()).prints, []);
    });
  }

  function visitWithOwnLit(policy) {
    const { outputFiles } = buildSync({
      stdin: { contents: "import 'lit';", resolveDir: '.' },
      bundle: true,
      write: false,
    });
    const lit = hosts.site.publish(outputFiles[0].text, { 'Content-Type': 'text/javascript' });
    return hosts.visit({ policy, scripts: [lit, BUNDLE] });
  }

  it("needs 'allow-duplicates' under Trusted Types when it has its own Lit", async () => {
    const refusing = await visitWithOwnLit(TRUSTED_TYPES);
    const errors = await refusing.evaluate(() => window.probe.errors.splice(0));
    assert.match(errors.join(), /lit-html/);

    const allowing = await visitWithOwnLit(`${TRUSTED_TYPES} 'allow-duplicates'`);
    await (await Widget.find(allowing.mainFrame())).win();
  });
});
