// Browsers and tools that cannot be run here are imitated from their documented behaviour.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { parseAst } from 'rollup/parseAst';
import { generate } from '../../dist/engine.js';
import { findOnPath } from '../../scripts/find-chromium.js';
import { SHEET, game } from '../support/host-fixtures.js';
import { BUNDLE, chromiumOnly, useHostPages } from '../support/host-pages.js';
import { Widget } from '../support/host-widget.js';
import { until } from '../support/until.js';

const SCRIPT = readFileSync(`dist${BUNDLE}`, 'utf8');
const PHP_MINIFIER = '/usr/share/php/MatthiasMullie/Minify/autoload.php';
const HAS_PHP_MINIFIER = existsSync(PHP_MINIFIER) && findOnPath(['php']);
const before = (code) => ({ head: `<script>${code}</script>` });

function contrast(...colours) {
  const [light, dark] = colours
    .map((colour) => {
      const linear = (part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
      const [red, green, blue] = colour.match(/\d+/g).map((part) => linear(part / 255));
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    })
    .sort((a, b) => b - a);
  return (light + 0.05) / (dark + 0.05);
}

/** Every string, regular expression and piece of a template in a program. */
function literalsOf(node) {
  if (!node || typeof node !== 'object') return [];
  if (node.type === 'TemplateElement') return [node.value.cooked];
  if (node.type === 'Literal')
    return typeof node.value === 'string' || node.regex ? [`${node.value}`] : [];
  return Object.values(node).flatMap(literalsOf);
}

const styleOf = (widget, selector, property) =>
  widget.run(
    ({ shadowRoot }, selector, property) =>
      getComputedStyle(shadowRoot.querySelector(selector))[property],
    selector,
    property,
  );

describe('an older browser, imitated', () => {
  const hosts = useHostPages();

  it('without light-dark() follows the page’s colour scheme as it changes', async () => {
    const widget = await hosts.widget({
      ...before(`const { supports } = CSS;
        CSS.supports = (...test) => !/light-dark/.test(test) && supports(...test);`),
      root: 'lang="en" style="color-scheme:dark"',
    });
    assert.equal(await widget.text('.frame.auto'), '');
    assert.equal(await styleOf(widget, '.frame', 'backgroundColor'), 'rgb(33, 29, 26)');
    await widget.run(() => (document.documentElement.style.colorScheme = 'light'));
    assert.equal(await styleOf(widget, '.frame', 'backgroundColor'), 'rgb(251, 247, 240)');
  });

  it('without constructed style sheets is styled, on screen and on paper', async () => {
    const widget = await hosts.widget(
      before(`const forget = (view) => {
          delete view.Document.prototype.adoptedStyleSheets;
          delete view.ShadowRoot.prototype.adoptedStyleSheets;
        };
        forget(window);
        document.addEventListener('load', ({ target }) => target.contentWindow && forget(target.contentWindow), true);`),
    );
    assert.equal(await styleOf(widget, '.marble', 'fill'), 'rgb(11, 79, 117)');
    await widget.run((element) => element.print());
    assert.equal((await widget.probe()).prints[0].bodyMargin, '0px');
  });

  it('whose custom states throw still fires peg-win', async () => {
    const widget = await hosts.widget(
      before(
        `CustomStateSet.prototype.add = () => { throw new DOMException('', 'SyntaxError'); };`,
      ),
    );
    await widget.win();
    assert.ok((await widget.probe()).events.includes('peg-win'));
  });

  it('from before 2022 gets one sentence, or the element’s own content', async () => {
    const page = await hosts.visit({
      ...before('delete Array.prototype.at; delete Object.hasOwn;'),
      body: `<peg-solitaire> </peg-solitaire><peg-solitaire-sheet lang="de"></peg-solitaire-sheet>
        <peg-solitaire><a href="/">Our puzzle</a></peg-solitaire>`,
      scripts: [BUNDLE, '/locales/de.js'],
    });
    await until(() => page.evaluate(() => /alt/.test(document.body.innerText)), 'the sentence');
    assert.match(
      await page.evaluate(() => document.body.innerText),
      /^This browser is too old[^.]+\.\s*Dieser Browser ist zu alt[^.]+\.\s*Our puzzle$/,
    );
  });

  it('that is Chrome on iOS prints the paper from the page, and then gives the page back', async () => {
    const widget = await hosts.widget({
      ...before(`Object.defineProperty(navigator, 'userAgent', { value: 'iPhone CriOS/120' });
        window.print = () => (window.printed = true);`),
      body: `<p>Host text</p>${SHEET}`,
    });
    await widget.run((element) => element.print());
    const paper = () =>
      widget.run(() => document.querySelector('[data-peg-paper]')?.shadowRoot.textContent);
    assert.match(await paper(), /Challenge 1/);
    assert.equal(await widget.run(() => window.printed), true);
    assert.doesNotMatch(await widget.text(), /blocked/);
    if (!chromiumOnly().skip) {
      const shown = () =>
        widget.run(() =>
          [...document.body.children]
            .filter((one) => one.checkVisibility())
            .map((one) => one.localName),
        );
      assert.deepEqual(await shown(), ['p', 'peg-solitaire-sheet']);
      await widget.page.emulateMediaType('print');
      assert.deepEqual(await shown(), ['div']);
    }
    await widget.page.keyboard.press('Shift');
    assert.equal(await paper(), undefined);
  });
});

describe('a real page', () => {
  const hosts = useHostPages();

  it('with key shortcuts gets none of the keys that play or type', async () => {
    const widget = await hosts.widget(
      before(`window.shortcuts = [];
        for (const type of ['keydown', 'keypress', 'keyup'])
          document.addEventListener(type, ({ key }) => shortcuts.push(key));`),
    );
    const { keyboard } = widget.page;
    await widget.click('d3');
    for (const key of ['ArrowLeft', 'n', ' ']) await keyboard.press(key);
    await widget.press('solution');
    await widget.run(({ shadowRoot }) => shadowRoot.querySelector('textarea').focus());
    await keyboard.type('d3 f3');
    // The first closes the panel. The second is not the widget's.
    for (const key of ['Escape', 'Escape']) await keyboard.press(key);
    assert.deepEqual(await widget.run(() => window.shortcuts), ['Escape', 'Escape']);
  });

  it('follows the visitor’s font size, and not its own rem', chromiumOnly('set it'), async () => {
    const widget = await hosts.widget({ head: '<style>html { font-size: 10px }</style>' });
    assert.equal(await styleOf(widget, '.status', 'fontSize'), '15px');
    const session = await widget.page.createCDPSession();
    await session.send('Page.enable');
    await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    await widget.page.reload();
    assert.equal(await styleOf(await Widget.find(widget.frame), '.status', 'fontSize'), '30px');
  });

  it('that the browser translates (imitated) keeps a live status line', async () => {
    const widget = await hosts.widget();
    await widget.run(({ shadowRoot }) => {
      const texts = document.createTreeWalker(
        shadowRoot.querySelector('.below'),
        NodeFilter.SHOW_TEXT,
      );
      const nodes = [];
      while (texts.nextNode()) nodes.push(texts.currentNode);
      for (const node of nodes.filter(({ data }) => data.trim())) {
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: 'traduit' }));
      }
    });
    await widget.jumpByClicks({ from: 'd3', to: 'b3' });
    assert.doesNotMatch(await widget.text(), /traduit/);
    assert.match(await widget.text(), /5 pegs left/);
  });

  for (const when of ['after it is drawn', 'before it is drawn']) {
    it(`may move the element into another document ${when}`, async () => {
      const page = await hosts.visit({ body: '<iframe width="600" height="800"></iframe>' });
      const fills = await page.evaluate(async (isDrawn) => {
        const element = document.createElement('peg-solitaire');
        if (isDrawn) await document.body.appendChild(element).ready;
        const fills = [];
        for (const { body } of [document.querySelector('iframe').contentDocument, document]) {
          await body.appendChild(element).ready;
          fills.push(getComputedStyle(element.shadowRoot.querySelector('.marble')).fill);
        }
        return fills;
      }, when.startsWith('after'));
      assert.deepEqual(fills, ['rgb(11, 79, 117)', 'rgb(11, 79, 117)']);
    });
  }

  const withScript = (text, body) =>
    hosts.widget({
      body,
      scripts: [hosts.site.publish(text, { 'Content-Type': 'text/javascript' })],
    });

  it(
    'may minify the script again, as WordPress’s caching plugins do',
    { skip: !HAS_PHP_MINIFIER && 'Debian’s php-cli or php-matthiasmullie-minify is missing' },
    async () => {
      const program = `require '${PHP_MINIFIER}';
        echo (new MatthiasMullie\\Minify\\JS('dist${BUNDLE}'))->minify();`;
      const { stdout } = spawnSync('php', ['-r', program], { encoding: 'utf8' });
      assert.deepEqual(literalsOf(parseAst(stdout)), literalsOf(parseAst(SCRIPT)));
      const markupOf = async (script) => {
        const sheet = await withScript(script, SHEET);
        await sheet.press('showSolutions');
        await sheet.run(({ shadowRoot }) => shadowRoot.querySelector('.pick').click());
        const handle = await until(() => sheet.handle.$('>>> peg-solitaire'));
        const opened = new Widget(sheet.frame, handle);
        await opened.run((element) => element.requestHint());
        const markup = await Promise.all(
          [sheet, opened].map((one) => one.run(({ shadowRoot }) => shadowRoot.innerHTML)),
        );
        return markup.join().replace(/lit\$\d+\$/g, '');
      };
      assert.equal(await markupOf(stdout), await markupOf(SCRIPT));
    },
  );

  it('may join the scripts after one with no closing semicolon', async () => {
    const german = readFileSync('dist/locales/de.js', 'utf8');
    const joined = `var a = function () {}\n${SCRIPT}\nvar b = function () {}\n${german}`;
    const widget = await withScript(joined, game('lang="de"'));
    assert.equal(await widget.text('[data-action=undo]'), 'Zurück');
  });

  it('may spell attributes as server rendering does', async () => {
    const settings = { startSize: 'few', daily: true, timeZone: 'Pacific/Kiritimati' };
    for (const spelt of ['startSize="few" timeZone', 'start_size="few" time_zone']) {
      const widget = await hosts.widget({
        body: `<peg-solitaire daily ${spelt}="${settings.timeZone}"></peg-solitaire>`,
      });
      assert.equal((await widget.game()).puzzle, generate(settings).puzzle);
      assert.equal(await widget.run(({ timeZone }) => timeZone), settings.timeZone);
      await widget.run((element) => {
        element.setAttribute('startsize', '7');
        return element.ready;
      });
      assert.equal((await widget.game()).pegsLeft, 7);
    }
  });

  it('is warned of a mistyped attribute, and of no other', async () => {
    const widget = await hosts.widget({
      ...before('window.warnings = []; console.warn = (text) => warnings.push(text);'),
      body: `<peg-solitaire bord="triangle" dayly hint="off" id="a" class="b" style="" title="c"
        role="group" lang="en" data-seed="d" name="e" part="f" slot="g"></peg-solitaire>`,
    });
    const warnings = await widget.run(() => window.warnings);
    assert.deepEqual(
      warnings.map((text) => text.match(/"\w+"/g).join(' ')),
      ['"bord" "board"', '"dayly" "daily"', '"hint" "hints"'],
    );
    assert.deepEqual((await widget.probe()).events, ['peg-change']);
  });

  it('lets a screen reader (imitated) enter at the board, and count its columns', async () => {
    const widget = await hosts.widget();
    for (const enter of ['focus', 'click']) {
      const hole = await widget.run(({ shadowRoot }, enter) => {
        shadowRoot.activeElement?.blur();
        shadowRoot.querySelector('[role=application]')[enter]();
        const { dataset, parentNode } = shadowRoot.activeElement;
        return [dataset.hole, parentNode.getAttribute('aria-colindex')];
      }, enter);
      assert.deepEqual(hole, ['c1', '3']);
    }
  });

  for (const theme of ['light', 'dark']) {
    it(`outlines empty holes to 3:1 against the wood: ${theme}`, async () => {
      const widget = await hosts.widget({ body: game(`theme="${theme}"`) });
      const wood = await styleOf(widget, '.face', 'stroke');
      assert.ok(contrast(wood, await styleOf(widget, '.pit', 'stroke')) >= 3);
    });
  }

  it('that is too short for a panel has it brought into view', async () => {
    const widget = await hosts.widget({ viewport: { width: 360, height: 560 } });
    await widget.press('records');
    assert.ok((await widget.box('[part=panel]')).bottom <= 561);
  });

  it('gets Lit’s whole licence with each script', () => {
    const licence = readFileSync('node_modules/lit/LICENSE', 'utf8').trim();
    for (const name of ['peg-solitaire', 'peg-solitaire-game']) {
      assert.ok(readFileSync(`dist/${name}.min.js`, 'utf8').includes(licence), name);
    }
  });
});
