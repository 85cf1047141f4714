// What the Build page reads and writes, with no page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cautionsFor } from '../../.build/demo/scripts/builder/text/cautions.js';
import { readPasted } from '../../.build/demo/scripts/builder/text/read.js';
import { textOf } from '../../.build/demo/scripts/builder/text/write.js';
import { isSameSeries } from '../../.build/demo/scripts/builder/work.js';

const SITE = 'https://example.org/peg/';
const ENTITIES = { amp: '&', quot: '"', lt: '<', gt: '>' };

/** Stands in for the browser's parser. */
const decode = (text) =>
  text.replace(/&(?:#(\d+)|(\w+));/g, (whole, code, name) =>
    code ? String.fromCodePoint(code) : (ENTITIES[name] ?? whole),
  );
const read = (text) => readPasted(text, decode);
const write = (work) => textOf(work, SITE);

for (const text of [
  '<peg-solitaire-daily></peg-solitaire-daily>',
  '<peg-solitaire-daily board="french" time-zone="US/Eastern" course-url="/learn?a=1&amp;b=" class="wide" data-slot="7" style="margin: 0 auto; --peg-font: &quot;A;B&quot;; --peg-marble: teal;">Wait</peg-solitaire-daily>',
  '<div>\n<script defer src="/js/peg-solitaire.min.js"></script>\n<peg-solitaire daily="" board="Triangle" puzzle="xxo\nxox"><p>No game</p></peg-solitaire></div>',
  '<peg-solitaire-teaser href="/pegs" seed="a"></peg-solitaire-teaser>',
  '[peg_solitaire_sheet count="6" lang="de" future="1" width="100%" text-color="#123"]',
  '[peg_solitaire_practice]',
  '<iframe src="/peg/embed.html?element=course&amp;bord=x" width="970" height="500" loading="lazy"></iframe>',
  '<script src="/scripts/fit-frames.js"></script>\n<iframe src="https://example.net/embed.html" title="Ours" style="border:1px solid"></iframe>',
  'https://example.net/embed.html?element=daily&seed=a+b&utm_source=mail&--peg-text=%23123',
  'https://example.net/?element=daily&seed=a',
  'https://example.net/learn.html?puzzles=cross',
]) {
  test(`comes out as it was pasted: ${text}`, () => assert.equal(write(read(text)), text));
}

test('each form opens as the work that it was written from, in each space', () => {
  const attributes = { seed: `a "b" <c> [d] &amp; it's “e” f= #é+\\n`, heading: '“Pegs”' };
  const box = { width: '970px', height: '500px', 'max-width': '100%' };
  for (const form of ['tag', 'shortcode', 'iframe', 'link']) {
    for (const space of form === 'link'
      ? [{}]
      : [{}, { width: '100%' }, box, { ...box, width: '30em', height: '60vh' }]) {
      const style = { ...space, '--peg-marble': '#7a1f2b' };
      const work = { tag: 'peg-solitaire-daily', attributes, style, form };
      const opened = read(write(work));
      assert.deepEqual(opened, { ...work, origin: opened.origin });
      assert.equal(write(opened), write(work));
    }
  }
});

for (const text of [
  '[peg_solitaire_daily heading=”Our pegs” time_zone=“UTC” seed=”7″]',
  '<p>[peg_solitaire_daily heading=&#8221;Our pegs&#8221;&nbsp;timezone=&#8217;UTC&#8217;<br />\nseed=&#8221;7&#8243;]</p>',
  '[peg_solitaire_daily heading=«\u00a0Our pegs\u00a0» time-zone=„UTC“ seed=&quot;7&quot; /]',
  "[PEG_SOLITAIRE_DAILY seed=1 HEADING = 'Our pegs' time-zone=UTC seed=7]",
  '\ufeff<Peg-Solitaire-Daily\r\n\theading=“Our pegs” timeZone=UTC seed="7" seed="1"/>',
  '&lt;peg-solitaire-daily heading=&quot;Our pegs&quot; time-zone="UTC" seed="7"&gt;',
  '<iframe src=“embed.html?Element=daily&amp;amp;heading=Our%20pegs&time_zone=UTC&seed=7”>',
]) {
  test(`is read as it was meant: ${JSON.stringify(text)}`, () => {
    const { tag, attributes } = read(text);
    assert.equal(tag, 'peg-solitaire-daily');
    assert.deepEqual(attributes, { heading: 'Our pegs', 'time-zone': 'UTC', seed: '7' });
  });
}

test('what cannot be read is refused with its cause', () => {
  for (const [text, cause] of [
    ['', /Paste your/],
    ['https://example.org/news/puzzle?page=2', /not a tag/],
    ['<iframe src="https://example.org/video"></iframe>', /not a tag/],
    ['<peg-solitaire-daily seed="gaz', /cut off/],
    ['<peg-solitaire-daily seed="a board="triangle">', /quote is missing/],
    ['[peg_solitaire_daily seed="a"', /cut off/],
    ['seed="a"></peg-solitaire-daily>', /cut off/],
    ['<script src="/peg-solitaire-loader.js"></script>', /cut off/],
    ['<script src="/fit-frames.js"></script><iframe src="/embed.h', /cut off/],
    ['[peg_solitaire_teaser] [peg_solitaire_daily]', /one at a time/],
    ['[peg_solitaire_dayly]', /no peg_solitaire_dayly/],
  ])
    assert.match(read(text), cause, text);
});

test('a style, a size and an address are read in capitals too, and a colour by its short name', () => {
  for (const text of [
    '<PEG-SOLITAIRE STYLE="WIDTH: 100%; --peg-marble: teal">',
    '<peg-solitaire style="width: 100%" marble-color="teal">',
    '[peg_solitaire Width="100%" marble-color="teal"]',
    '<IFRAME SRC="embed.html?marble-color=teal" WIDTH="100%">',
  ]) {
    const { attributes, style } = read(text);
    assert.deepEqual([attributes, style], [{}, { width: '100%', '--peg-marble': 'teal' }], text);
  }
});

test('an edit of a pasted iframe changes only what it is about', () => {
  const work = read('<iframe src="/embed.html" id="a" style="height: 400px; margin: 0"></iframe>');
  assert.equal(
    write({ ...work, attributes: { theme: 'dark' }, style: { height: '600px' } }),
    '<iframe src="/embed.html?theme=dark" id="a" style="margin: 0; color-scheme: dark" height="600"></iframe>',
  );
  assert.match(write({ ...work, style: { height: '40rem' } }), /style="height: 40rem; margin: 0"/);
  const tall = read('<iframe src="/embed.html" style="height: 60vh"></iframe>');
  assert.match(write({ ...tall, attributes: { controls: 'none' } }), /style="height: 60vh"/);
});

test('a series is its seed and its board, under any of the board’s names', () => {
  const french = { seed: 'a', board: 'French' };
  assert.ok(isSameSeries(french, { seed: ' a', board: 'european', heading: 'New' }));
  assert.ok(!isSameSeries(french, { seed: 'a' }));
  assert.ok(!isSameSeries(french, { board: 'french' }));
});

test('what cannot work together is said', () => {
  const framedDaily = read('<iframe src="embed.html?element=daily&seed=a">');
  const daily = { ...framedDaily, form: 'tag' };
  for (const [text, form, caution, teased] of [
    ['<peg-solitaire-daily style="width:970px;height:500px" share-url=none>', 'iframe', /^$/],
    ['<peg-solitaire class=a style="margin:0">', 'tag', /^$/],
    ['<peg-solitaire class=a style="margin:0">', 'iframe', /no use for class, margin/],
    ['<peg-solitaire lang=de>', 'shortcode', /no use for lang/],
    ['<peg-solitaire-sheet seed=a style="--peg-board:red">', 'shortcode', /--peg-board/],
    ['<peg-solitaire course-url=/learn>', 'tag', /^$/],
    ['<peg-solitaire course-url=/learn>', 'link', /start with https/],
    ['<peg-solitaire share-url=example.org>', 'tag', /start with \/ or https/],
    ['<peg-solitaire style="width:300px;height:250px">', 'tag', /may scroll/],
    ['<peg-solitaire style="height:tall">', 'iframe', /number of pixels/],
    ['<peg-solitaire start-size=few>', 'tag', /no seed/],
    ['<peg-solitaire-daily date=2027-01-01>', 'tag', /not on today/],
    ['<peg-solitaire-daily storage=none>', 'tag', /no streaks/],
    ['<peg-solitaire-teaser seed=a>', 'tag', /cannot see what was won/, framedDaily],
    ['<peg-solitaire-teaser seed=b>', 'tag', /in: seed\.$/, daily],
    ['<peg-solitaire-teaser seed=a board=English>', 'tag', /^$/, daily],
    ['<peg-solitaire-teaser seed=a specials="2027-12-25 cross">', 'tag', /in: specials/, daily],
    ['<peg-solitaire-daily sed=a bord=b data-slot=7>', 'tag', /called sed or bord\./],
    ['<peg-solitaire-daily sed=a>', 'iframe', /^It has no setting called sed\. [^,]*$/],
  ])
    assert.match(cautionsFor({ ...read(text), form }, teased).join(), caution, text);
});
