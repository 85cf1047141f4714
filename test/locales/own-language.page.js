// Adds languages as the manual says.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { BUNDLE, useHostPages } from '../support/host-pages.js';
import { Widget } from '../support/host-widget.js';
import { until } from '../support/until.js';

const TEMPLATE = JSON.parse(readFileSync('dist/locales/en.json', 'utf8'));
const [LINK] = readFileSync('docs/site-owners.md', 'utf8').match(
  /<link rel="peg-solitaire-locale".*>/,
);
const GAME = '<peg-solitaire puzzle="cross" storage="none"></peg-solitaire>';

const POLISH = {
  ...TEMPLATE,
  hint: '<b>Podpowiedź</b>',
  undo: '',
  parIs: 'par {liczba}',
  moveCount: {
    one: '{count} ruch',
    few: '{count} ruchy',
    many: '{count} ruchów',
    other: '{count} ruchu',
  },
};
const ARABIC = {
  hint: 'تلميح',
  moveCount: { two: 'نقلتان', few: '{count} نقلات', other: '{count} نقلة' },
};

describe('a language of the site’s own', () => {
  const hosts = useHostPages();

  async function open(language, file, script, root = '') {
    hosts.site.serve(`/peg/${language}.json`, file, { 'Content-Type': 'application/json' });
    const head = `${LINK.replace(/\bnl\b/g, language)}
      <script>window.warnings = []; console.warn = (text) => warnings.push(text);</script>`;
    const page = await hosts.visit({
      head,
      body: GAME,
      scripts: [script],
      root: `lang="${language}" ${root}`,
    });
    return Widget.find(page.mainFrame());
  }
  const warningsOf = (game) => game.run(() => window.warnings);

  for (const script of [BUNDLE, '/peg-solitaire-loader.js']) {
    it(`has its plurals, stays text, and falls back to English, with ${script}`, async () => {
      const game = await open('pl', `\ufeff${JSON.stringify(POLISH)}`, script);
      assert.match(await game.text('.toolbar'), /^Undo.*<b>Podpowiedź<\/b>/);
      await game.jumpByClicks({ from: 'd3', to: 'b3' });
      await until(async () => /^1 ruch · par\s5$/.test(await game.text('.tally')), 'the tally');
      await game.jumpByClicks({ from: 'd5', to: 'd3' });
      assert.match(await game.text('.tally'), /^2 ruchy /);
      await game.run((element) => (element.undo(), element.undo()));
      assert.match(await game.text('.tally'), /^0 ruchów /);
      assert.deepEqual(await warningsOf(game), [
        '<peg-solitaire>: The pl text “parIs” has {liczba}, but takes {count}.',
      ]);
    });

    it(`can be handed in by a script, with ${script}`, async () => {
      const game = await hosts.widget({ body: GAME, scripts: [script], root: 'lang="nl-BE"' });
      await game.run(() => window.pegSolitaire.registerLocale('nl', { hint: 'Tip' }));
      await until(async () => /Tip/.test(await game.text('.toolbar')));
    });
  }

  for (const [lang, files, expected] of [
    ['zh-Hant-TW', ['zh', 'zh-Hans', 'zh-Hant'], 'zh-Hant'],
    ['zh-TW', ['zh-Hans', 'zh-Hant'], 'zh-Hant'],
    ['zh-TW', ['zh-Hans'], 'Hint'],
    ['tl', ['tl'], 'tl'],
    ['nl', ['nl-NL'], 'nl-NL'],
    ['nl', ['nl-BE'], 'nl-BE'],
    ['nl_BE', ['nl', 'nl-BE', 'nl-NL'], 'nl-BE'],
    ['pt-BR', ['pt-BR'], 'pt-BR'],
    ['pt-PT', ['pt-BR'], 'Dica'],
    ['en', ['nl (1)'], 'Hint'],
    ['en-US', ['en-GB'], 'Hint'],
  ]) {
    it(`shows ${expected} for ${lang}, given ${files}`, async () => {
      const links = files.map((tag) => {
        const file = hosts.site.publish(JSON.stringify({ hint: tag }));
        return `<link rel="peg-solitaire-locale" hreflang="${tag}" href="${file}">`;
      });
      const game = await hosts.widget({
        head: links.join(''),
        body: GAME,
        scripts: ['/peg-solitaire-loader.js'],
        root: `lang="${lang}"`,
      });
      assert.equal(await game.text('[data-action=hint]'), expected);
    });
  }

  it('runs right to left around a board that does not', async () => {
    const game = await open('ar', JSON.stringify(ARABIC), BUNDLE, 'dir="rtl"');
    await game.jumpByClicks({ from: 'd3', to: 'b3' });
    await game.jumpByClicks({ from: 'd5', to: 'd3' });
    assert.match(await game.text('.tally'), /^نقلتان/);
    const leftOf = async (selector) => (await game.box(selector)).left;
    assert.ok((await leftOf('[data-action=undo]')) > (await leftOf('[data-action=hint]')));
    assert.ok((await leftOf('[data-hole=a4]')) < (await leftOf('[data-hole=g4]')));
    await game.win();
  });

  it('names a file that cannot be read, and plays in English', async () => {
    const game = await open('nl', '{ "hint": “Tip” }', BUNDLE);
    assert.match((await warningsOf(game)).join(), /nl\.json could not be read\. .*JSON/);
    assert.match(await game.text('.toolbar'), /Hint/);
  });
});
