import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { generate, generateSheet } from '../../dist/engine.js';
import { ensureChromium } from '../../scripts/ensure-chromium.js';
import { launchBrowser } from '../support/browser.js';
import { clickHoles, colourOf, gameIn, waitForPuzzle } from '../support/demo-site.js';
import { errorsShown } from '../support/errors-shown.js';
import { insertBlock, installPlugin, openEditor, publishOpenPost, startPost } from './dashboard.js';
import { Site } from './site.js';

const ZIP = 'dist/peg-solitaire-wordpress.zip';
const SHEET_CODE = '08N6-J9CH-523S-50WV';
const SHEET_PUZZLES = generateSheet({ code: SHEET_CODE }).map(({ puzzle }) => puzzle);
const AWKWARD_SEED = `a "b" [gallery] <i> & &amp; it's “c” d=e \\n -- 3x3 :) é`;
const AWKWARD_SEED_AS_WRITTEN = `a &quot;b&quot; &#91;gallery&#93; &lt;i&gt; &amp; &amp;amp; it's “c” d=e \\n -- 3x3 :) é`;

/** What is typed after the shortcode's name, and the attributes that the element must get. */
const SPELLINGS = {
  'no attributes': ['', {}],
  'a bare daily': ['daily board=triangle', { daily: '', board: 'triangle' }],
  'underscores and capitals': [
    `START_SIZE='few' time_zone = Europe/Berlin`,
    { 'start-size': 'few', 'time-zone': 'Europe/Berlin' },
  ],
  'a look, a replay and an address to share': [
    'look=flat labels="on" replay="d2-d4, f3-d3" share_url="https://example.org/?a=1&amp;b=2"',
    {
      look: 'flat',
      labels: 'on',
      replay: 'd2-d4, f3-d3',
      'share-url': 'https://example.org/?a=1&b=2',
    },
  ],
  'the addresses of a course and of practice': [
    'course_url="/learn/" practice_url="/more/"',
    { 'course-url': '/learn/', 'practice-url': '/more/' },
  ],
  'curly quotes': [
    'seed=“The kids’ “best” week” daily board=‘triangle’ goal=„any“',
    { seed: 'The kids’ “best” week', daily: '', board: 'triangle', goal: 'any' },
  ],
  'quotes of two kinds': ['seed="a b” start-size=”6″', { seed: 'a b', 'start-size': '6' }],
  'quotes and spaces saved as entities': [
    'seed=&#8220;a b&#8221;&nbsp;board=&quot;triangle&quot;',
    { seed: 'a b', board: 'triangle' },
  ],
  'entities in a value': [`seed="${AWKWARD_SEED_AS_WRITTEN}"`, { seed: AWKWARD_SEED }],
  'quotes and brackets whose entities the editor has undone': [
    'seed="a ] "b" c [" board="triangle"',
    { seed: 'a ] "b" c [', board: 'triangle' },
  ],
  'no further than its own end': ['seed="a”] and [other goal="b"', { seed: 'a' }],
  'text that WordPress would prettify': ['seed="a... b --- 3x3"', { seed: 'a... b --- 3x3' }],
  'a diagram over several lines': [
    'puzzle="xxo\nxox"\nhints="off"',
    { puzzle: 'xxo\nxox', hints: 'off' },
  ],
  'unknown attributes': [
    'onclick="alert(1)" style="color:red" autofocus count="2" seed="kept"',
    { seed: 'kept' },
  ],
  colours: [
    'board-color="#d9c7a3" MARBLE_COLOR=DarkRed text-color="rgb(1, 2, 3)" mark-color="hsl(9 50% 40% / .5)"',
    {
      style:
        '--peg-board:#d9c7a3;--peg-marble:DarkRed;--peg-text:rgb(1, 2, 3);--peg-mark:hsl(9 50% 40% / .5)',
    },
  ],
  'a size': ['width="100%" HEIGHT=500', { style: 'width:100%;height:500px;max-width:100%' }],
  'no size but a plain one': ['width="1px;position:fixed" height="calc(1px)"', {}],
  'no colour but a plain one': [
    'board-color="red;position:fixed" hole-color="url(x.png)" text-color="var(--x)" mark-color=bleu accent-color=#12345 surface-color="rgb(1,2)" font-color=red marble-color=red',
    { style: '--peg-marble:red' },
  ],
  'a value that tries to leave its quotes': [
    `seed='" onclick="alert(1)' goal="&quot;&gt;&lt;img src=x&gt;"`,
    { seed: '" onclick="alert(1)', goal: '"><img src=x>' },
  ],
};

describe('the WordPress plugin', () => {
  const site = new Site();
  let browser, editor, page;

  before(async () => {
    await ensureChromium();
    await site.start();
    browser = await launchBrowser();
    await installPlugin(browser, site, ZIP);
    editor = await openEditor(browser, site);
    page = await browser.newPage();
  });

  after(async () => {
    await browser?.close();
    await site.stop();
  });

  const visitPost = async (content) => page.goto(await editor.publish(content));

  const attributesOf = (selector) =>
    page.$eval(selector, ({ attributes }) =>
      Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
    );

  const starsByLevel = () =>
    page.$eval('peg-solitaire-course', async (course) => {
      await course.ready;
      return Object.fromEntries(course.levels.map(({ id, stars }) => [id, stars]));
    });

  const puzzlesOnSheet = () =>
    page.$eval('peg-solitaire-sheet', async (sheet) => {
      await sheet.ready;
      return sheet.challenges.map(({ puzzle }) => puzzle);
    });

  const pluginFiles = () =>
    page.$$eval('script[src*="/plugins/peg-solitaire/"]', (scripts) =>
      scripts
        .map(({ src }) => new URL(src).pathname.split('/plugins/peg-solitaire/')[1])
        .map((file) => file.replace(/-[\da-f]{6}\.js$/, ''))
        .filter((file) => !file.startsWith('parts/') || /^parts\/\w\w$/.test(file)),
    );

  it('lets an author paste a shortcode, and a visitor win its game by clicks', async () => {
    const shortcode = `[peg_solitaire board="triangle" start-size="few" seed="${AWKWARD_SEED_AS_WRITTEN}"]`;
    const expected = generate({ board: 'triangle', startSize: 'few', seed: AWKWARD_SEED });
    await page.goto(await editor.pasteAndPublish(shortcode));
    const { puzzle, seed } = await gameIn(page);
    assert.deepEqual({ puzzle, seed }, { puzzle: expected.puzzle, seed: AWKWARD_SEED });
    await clickHoles(page, ...expected.solution.flatMap(({ from, to }) => [from, to]));
    assert.equal((await gameIn(page)).status, 'won');
  });

  describe('in the block editor', () => {
    const seed = `${AWKWARD_SEED} <b \\`;
    const expected = generate({ board: 'triangle', startSize: 'few', seed });
    const button = (text) => `::-p-xpath(//button[normalize-space()="${text}"])`;
    let post;

    before(async () => {
      post = await startPost(browser, site);
      post.setDefaultTimeout(60_000);
    });

    it('previews what an author sets in the sidebar', async () => {
      await post.type('.editor-post-title', 'A puzzle');
      await insertBlock(post, 'Peg solitaire');
      assert.equal((await gameIn(post)).pegsLeft, 32);
      await post.select('select[name="board"]', 'triangle');
      await post.select('select[name="start-size"]', 'few');
      await post.type('input[name="seed"]', seed);
      await waitForPuzzle(post, expected.puzzle);

      await post.locator(button('Pegs')).click();
      await post.locator('button[aria-label="Color: Secondary"]').click();
      await post.keyboard.press('Escape');
      assert.equal(await colourOf(post, '--peg-marble'), '#345C00');
    });

    it('previews in an iframe too', async () => {
      await post.locator('.block-editor-post-preview__button-toggle').click();
      await post.locator(button('Tablet')).click();
      await post.keyboard.press('Escape');
      const iframe = await post.waitForSelector('iframe[name="editor-canvas"]');
      const canvas = await iframe.contentFrame();
      assert.equal((await gameIn(canvas)).puzzle, expected.puzzle);
      // An element made by the outer window would play here, but without its styles.
      const frame = await canvas.$('peg-solitaire >>> [part="frame"]');
      assert.notEqual(await frame.evaluate((frame) => getComputedStyle(frame).borderRadius), '0px');
    });

    it('publishes that game, and a visitor wins it', async () => {
      await page.goto(await publishOpenPost(post));
      const game = await gameIn(page);
      assert.deepEqual([game.puzzle, game.seed], [expected.puzzle, seed]);
      assert.equal(await colourOf(page, '--peg-marble'), '#345C00');
      await clickHoles(page, ...expected.solution.flatMap(({ from, to }) => [from, to]));
      assert.equal((await gameIn(page)).status, 'won');
    });

    it('opens the saved block with its settings', async () => {
      await post.reload();
      assert.equal((await gameIn(post)).seed, seed);
    });

    it('selects the block on a click, and resets all its colours at once', async () => {
      await post.locator('[data-type="peg-solitaire/game"]').click();
      await post.locator(button('Board')).click();
      await post.locator('button[aria-label="Color: Primary"]').click();
      await post.keyboard.press('Escape');
      await post.locator('.components-tools-panel-header button').click();
      await post.locator(button('Reset all')).click();
      assert.equal(await post.$eval('peg-solitaire', ({ style }) => style.cssText), '');
    });

    it('offers a sheet, and a text field for an attribute that it has no control for', async () => {
      await post.evaluate(() =>
        window.pegSolitairePlugin.elements['peg-solitaire-sheet'].attributes.push('novel'),
      );
      await insertBlock(post, 'Peg solitaire sheet');
      await post.locator('input[name="count"]').fill('2');
      await post.waitForFunction(
        () => document.querySelector('peg-solitaire-sheet').challenges?.length === 2,
      );
      await post.locator(button('More settings')).click();
      await post.locator('input[name="novel"]').fill('yes');
      await post.waitForSelector('peg-solitaire-sheet[novel="yes"]');
    });

    it('has controls for a sheet’s puzzles, code and layout, and publishes them', async () => {
      const sheetHas = (count) =>
        post.waitForFunction(
          (count) => document.querySelector('peg-solitaire-sheet').challenges.length === count,
          {},
          count,
        );
      await post.locator('textarea[name="puzzles"]').click();
      await post.keyboard.type('cross\nplus\nsquare:xxo');
      await sheetHas(3);
      const sidebar = await post.$eval('.block-editor-block-inspector', (all) => all.innerText);
      assert.doesNotMatch(sidebar, /course/);
      await post.locator('input[name="code"]').fill(SHEET_CODE);
      await sheetHas(SHEET_PUZZLES.length);
      assert.equal(await post.$eval('[name="per-page"] option', ({ value }) => value), '');
      await post.select('select[name="per-page"]', '1');
      await post.waitForSelector('peg-solitaire-sheet[per-page="1"]');
      await visitPost(
        await post.evaluate(() => window.wp.data.select('core/editor').getEditedPostContent()),
      );
      assert.deepEqual(await puzzlesOnSheet(), SHEET_PUZZLES);
      assert.equal((await attributesOf('peg-solitaire-sheet'))['per-page'], '1');
    });

    it('offers only choices that the game accepts', async () => {
      await insertBlock(post, 'Peg solitaire');
      for (const panel of ['Players', 'Appearance']) await post.locator(button(panel)).click();
      await post.waitForSelector('select[name="theme"]');
      const refused = await post.$$eval('.block-editor-block-inspector option', async (options) => {
        const refused = [];
        for (const { value, parentElement: select } of options) {
          if (value === '…') continue;
          const widget = document.createElement('peg-solitaire');
          widget.setAttribute(select.name, value);
          if (select.name === 'shape' || value === 'weekday') widget.setAttribute('daily', '');
          await document.body.appendChild(widget).ready;
          if (widget.game.status === 'error') refused.push(`${select.name}=${value}`);
          widget.remove();
        }
        return refused;
      });
      assert.deepEqual(refused, []);
    });

    it('has controls for the look, labels, a replay and Share', async () => {
      assert.equal(await post.$(button('More settings')), null);
      await post.select('select[name="look"]', 'flat');
      await post.select('select[name="labels"]', 'on');
      await post.locator('textarea[name="replay"]').fill('d2-d4');
      await post.select('select[name="share-url"]', 'none');
      await post.waitForSelector(
        'peg-solitaire[look="flat"][labels="on"][replay="d2-d4"][share-url="none"]',
      );
      await post.select('select[name="share-url"]', '…');
      await post.locator('.block-editor-block-inspector [type="url"]').fill('https://example.org/');
      await post.waitForSelector('peg-solitaire[share-url="https://example.org/"]');
    });

    it('offers the daily, with a control for each attribute and the colours of its game', async () => {
      await insertBlock(post, 'Daily peg solitaire');
      await post.locator('input[name="heading"]').fill('Gazette Pegs');
      await post.locator('input[name="time-zone"]').fill('Europe/London');
      await post.waitForSelector(
        'peg-solitaire-daily[heading="Gazette Pegs"][time-zone="Europe/London"]',
      );
      assert.equal(await post.$(button('More settings')), null);
      assert.ok(await post.$(button('Pegs')));
    });

    it('offers practice, with its description and its own choices of what to keep', async () => {
      await insertBlock(post, 'Peg solitaire practice');
      await post.locator('input[name="heading"]').fill('More pegs');
      await post.waitForSelector('peg-solitaire-practice[heading="More pegs"]');
      const sidebar = await post.$eval('.block-editor-block-inspector', (all) => all.innerText);
      assert.match(sidebar, /One puzzle after another.* To play it yourself/);
      await post.locator(button('Players')).click();
      const storage = await post.waitForSelector('select[name="storage"]');
      assert.deepEqual(
        await storage.evaluate(({ options }) => [...options].map(({ value }) => value)),
        ['', 'none'],
      );
    });

    it('offers the course, and publishes puzzles typed one to a line', async () => {
      await insertBlock(post, 'Peg solitaire course');
      await post.locator('textarea[name="puzzles"]').click();
      await post.keyboard.type('cross\nplus');
      await post.waitForFunction(
        () => document.querySelector('peg-solitaire-course').levels?.length === 2,
      );
      assert.equal(await post.$(button('More settings')), null);
      await visitPost(
        await post.evaluate(() => window.wp.data.select('core/editor').getEditedPostContent()),
      );
      assert.deepEqual(await starsByLevel(), { cross: 0, plus: 0 });
    });
  });

  it("holds a block's settings to the same allow-list", async () => {
    const settings = {
      daily: '',
      'start-size': 6,
      seed: ['not text'],
      onclick: 'alert(1)',
      style: 'color:red',
      'board-color': 'red;position:fixed',
      'marble-color': 'red',
    };
    await visitPost(`<!-- wp:peg-solitaire/game ${JSON.stringify({ settings })} /-->`);
    assert.deepEqual(await attributesOf('peg-solitaire'), {
      daily: '',
      'start-size': '6',
      style: '--peg-marble:red',
    });
  });

  it('shows a translatable sentence where the script does not run', async (test) => {
    test.after(() => page.setJavaScriptEnabled(true));
    await page.setJavaScriptEnabled(false);
    await visitPost('<!-- wp:peg-solitaire/game /-->');
    assert.match(await page.$eval('peg-solitaire', (game) => game.innerText), /needs JavaScript/);
    const translated = site.php(`add_filter('gettext_peg-solitaire', fn() => 'Zu <alt>.');
      return do_shortcode('[peg_solitaire]');`);
    assert.equal(translated, '<peg-solitaire>Zu &lt;alt&gt;.</peg-solitaire>');
  });

  it("ships Lit's licence, and a readme that names this release and this WordPress", () => {
    const files = unzipSync(readFileSync(ZIP));
    const packed = (name) => strFromU8(files[`peg-solitaire/${name}`]);
    const header = (name) => new RegExp(`^${name}: (.*)`, 'm').exec(packed('readme.txt'))[1];
    const litLicence = readFileSync('node_modules/lit/LICENSE', 'utf8').trim();
    assert.ok(packed('LICENSE-libraries.txt').includes(litLicence));
    assert.equal(header('Stable tag'), JSON.parse(readFileSync('package.json')).version);
    assert.equal(
      header('Tested up to'),
      site.php(`return get_bloginfo('version');`).match(/^\d+\.\d+/)[0],
    );
  });

  it('shows a daily, whose win is still there on another post', async () => {
    const shortcode = '[peg_solitaire_daily seed="gazette" date="2026-12-07" marble_color=red]';
    const kind = { shape: 'symmetric', difficulty: 'weekday' };
    const { solution } = generate({ ...kind, seed: 'gazette', daily: '2026-12-07' });
    await visitPost(shortcode);
    await gameIn(page);
    assert.equal((await attributesOf('peg-solitaire-daily')).style, '--peg-marble:red');
    await clickHoles(page, ...solution.flatMap(({ from, to }) => [from, to]));
    await visitPost(shortcode);
    assert.equal((await gameIn(page)).status, 'won');
  });

  it('shows a course, whose win is still there on another post', async () => {
    const shortcode = '[peg_solitaire_course puzzles="square:xxo; cross"]';
    await visitPost(shortcode);
    await gameIn(page);
    await clickHoles(page, 'a1', 'c1');
    await visitPost(shortcode);
    assert.deepEqual(await starsByLevel(), { 'square:xxo': 3, cross: 0 });
  });

  it('shows a teaser and a special', async () => {
    const series = `since="2020-01-01" specials="${new Date().toLocaleDateString('sv')} cross Feast"`;
    await visitPost(
      `[peg_solitaire_teaser href="/pegs" ${series}]\n\n[peg_solitaire_daily ${series}]`,
    );
    assert.equal((await gameIn(page)).pegsLeft, 6);
    const link = await page.$eval('peg-solitaire-teaser', async (teaser) => {
      await teaser.ready;
      const { href, innerText } = teaser.shadowRoot.querySelector('a');
      return `${href} ${innerText}`;
    });
    assert.match(link, /\/pegs [^]*Feast/);
  });

  it('has its own texts in the site’s language, and takes a language that the site adds', async (test) => {
    test.after(() => site.php(`update_option('WPLANG', '');`));
    site.php(`update_option('WPLANG', 'de_DE');`);
    assert.match(site.php(`return do_shortcode('[peg_solitaire]');`), /braucht JavaScript/);
    const post = await startPost(browser, site);
    const title = await post.evaluate(
      () => window.wp.blocks.getBlockType('peg-solitaire/daily').title,
    );
    await post.close();
    assert.equal(title, 'Solitär des Tages');

    site.php(`update_option('WPLANG', 'nl_NL');
      wp_mkdir_p(WP_CONTENT_DIR . '/languages/peg-solitaire');
      file_put_contents(WP_CONTENT_DIR . '/languages/peg-solitaire/nl.json', '{"hint":"Tip"}');`);
    await visitPost('[peg_solitaire]');
    await gameIn(page);
    assert.match(await page.$eval('peg-solitaire >>> .toolbar', (bar) => bar.textContent), /Tip/);

    site.php(`update_option('WPLANG', 'pt_BR');
      file_put_contents(WP_CONTENT_DIR . '/languages/peg-solitaire/pt-BR.json', '{"hint":"Palpite"}');`);
    await visitPost('[peg_solitaire]');
    await gameIn(page);
    assert.match(
      await page.$eval('peg-solitaire >>> .toolbar', (bar) => bar.textContent),
      /Palpite/,
    );
  });

  it('shows a sheet', async () => {
    await visitPost('[peg_solitaire_sheet count="3" start-size="few" heading="Class &#91;4&#93;"]');
    const { count, text } = await page.$eval('peg-solitaire-sheet', async (sheet) => {
      await sheet.ready;
      return { count: sheet.challenges.length, text: sheet.shadowRoot.textContent };
    });
    assert.equal(count, 3);
    assert.match(text, /Class \[4\]/);
  });

  it('shows a sheet from its code, and one of chosen puzzles', async () => {
    await visitPost(`[peg_solitaire_sheet code=“${SHEET_CODE}” per_page=2]`);
    assert.deepEqual(await puzzlesOnSheet(), SHEET_PUZZLES);
    assert.equal((await attributesOf('peg-solitaire-sheet'))['per-page'], '2');
    await visitPost('[peg_solitaire_sheet puzzles="square:xxo; square:oxx"]');
    assert.deepEqual(await puzzlesOnSheet(), ['square:xxo', 'square:oxx']);
  });

  it('shows every shortcode in the manual without an error', async () => {
    const shortcodes = readFileSync('docs/wordpress.md', 'utf8').match(/^\[peg_solitaire.*/gm);
    await visitPost(shortcodes.join('\n\n'));
    assert.deepEqual(
      await errorsShown(page),
      shortcodes.map(() => ''),
    );
  });

  for (const [name, [typed, expected]] of Object.entries(SPELLINGS)) {
    it(`reads ${name}`, async () => {
      await visitPost(`[peg_solitaire ${typed}]`);
      assert.deepEqual(await attributesOf('peg-solitaire'), expected);
    });
  }

  it('allows exactly the attributes that the elements observe', async () => {
    await visitPost('[peg_solitaire]');
    const allowed = site.php('return PegSolitaire\\ELEMENTS;');
    for (const tag of [
      'peg-solitaire',
      'peg-solitaire-sheet',
      'peg-solitaire-daily',
      'peg-solitaire-course',
      'peg-solitaire-practice',
      'peg-solitaire-teaser',
    ]) {
      const observed = await page.evaluate(
        (tag) =>
          window.pegSolitaire.load(tag).then(() => customElements.get(tag).observedAttributes),
        tag,
      );
      assert.deepEqual(allowed[tag].attributes.sort(), observed.sort());
    }
  });

  for (const theme of ['twentytwentyone', 'twentytwentythree']) {
    it(`loads the script once, in the head, and only where it is used, in ${theme}`, async () => {
      site.php(`switch_theme('${theme}');`);
      await visitPost('[peg_solitaire]\n\n[peg_solitaire]\n\n[peg_solitaire_sheet count=1]');
      assert.deepEqual(await pluginFiles(), ['peg-solitaire-loader.js']);
      assert.ok(await page.$('head > [src*="peg-solitaire-loader.js"]'));
      assert.equal((await gameIn(page)).pegsLeft, 32);
      await visitPost('Type [[peg_solitaire]] for a game.');
      assert.deepEqual(await pluginFiles(), []);
    });
  }

  it("loads the site's language, where there is a script for it", async (test) => {
    test.after(() => site.php(`update_option('WPLANG', '');`));
    const withGame = await editor.publish('[peg_solitaire]');
    const withoutGame = await editor.publish('No game.');
    for (const [locale, files, language] of [
      ['de_DE', ['parts/de'], 'de-DE'],
      ['pt_BR', ['parts/pt'], 'pt-BR'],
      ['it_IT', [], 'en'],
    ]) {
      site.php(`update_option('WPLANG', '${locale}');`);
      await page.goto(withGame);
      await gameIn(page);
      assert.deepEqual(await pluginFiles(), ['peg-solitaire-loader.js', ...files]);
      assert.equal((await attributesOf('peg-solitaire >>> [part="frame"]')).lang, language);
      await page.goto(withoutGame);
      assert.deepEqual(await pluginFiles(), []);
    }
  });

  it('causes no PHP warning', () => {
    assert.deepEqual(
      site.logLines.filter((line) => line.includes('plugins/peg-solitaire')),
      [],
    );
  });

  it('is packed to the same bytes at another time and in another time zone', () => {
    const first = readFileSync(ZIP);
    const pack = "await (await import('./scripts/build/wordpress.js')).packPlugin()";
    execFileSync(process.execPath, ['--input-type=module', '--eval', pack], {
      env: { ...process.env, TZ: 'Pacific/Chatham' },
    });
    assert.ok(first.equals(readFileSync(ZIP)));
  });
});
