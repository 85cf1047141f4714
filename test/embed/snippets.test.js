import assert from 'node:assert/strict';
import { test } from 'node:test';
import { snippetsFor } from '../../.build/src/hosts/embed/snippets.js';

const SITE = 'https://example.org/peg/';
const snippets = (settings, colours = {}) =>
  snippetsFor(settings, colours, `${SITE}build.html?a=b`);

test('a shortcode escapes what would end it, names its colours, and leaves the language to the site', () => {
  const settings = { board: 'triangle', seed: `a "b" <c> [d] &amp; #é+\\n`, lang: 'de' };
  assert.equal(
    snippets(settings, { '--peg-marble': '#ffc65c' }).shortcode,
    '[peg_solitaire board="triangle" seed="a &quot;b&quot; &lt;c&gt; &#91;d&#93; &amp;amp; #é+&#92;n" marble-color="#ffc65c"]',
  );
  assert.equal(
    snippets({ puzzle: 'cross', 'share-url': 'https://example.org/puzzle?a=1&b=2#top' }).shortcode,
    '[peg_solitaire puzzle="cross" share-url="https://example.org/puzzle?a=1&amp;b=2#top"]',
  );
});

test('each element has its shortcode, and its page to link to', () => {
  for (const [element, link] of [
    ['daily', '?element=daily&puzzles=cross%3Bsquare:xxo'],
    ['course', 'learn.html?puzzles=cross%3Bsquare:xxo'],
    ['practice', 'practice.html?puzzles=cross%3Bsquare:xxo'],
    ['teaser', 'embed.html?element=teaser&puzzles=cross%3Bsquare:xxo'],
    ['sheet', 'sheets.html?puzzles=cross%3Bsquare:xxo'],
  ]) {
    const copies = snippets({ element, puzzles: 'cross;square:xxo' });
    assert.equal(copies.shortcode, `[peg_solitaire_${element} puzzles="cross;square:xxo"]`);
    assert.equal(copies.link, SITE + link);
  }
});

test('a tag is in ASCII, and brings the loader and a sentence in its language', () => {
  assert.deepEqual(snippets({ seed: 'é', lang: 'de' }, { '--peg-text': 'red' }).tag.split('\n'), [
    `<script src="${SITE}peg-solitaire-loader.js"></script>`,
    '<peg-solitaire seed="&#233;" lang="de" style="--peg-text: red;">Solit&#228;r braucht JavaScript und einen neueren Browser.</peg-solitaire>',
  ]);
});

test('an iframe follows the script that fits it, and only a sheet may fill the screen', () => {
  assert.deepEqual(snippets({ puzzle: 'square:xx/o', theme: 'dark' }).iframe.split('\n'), [
    `<script src="${SITE}scripts/fit-frames.js"></script>`,
    `<iframe src="${SITE}embed.html?puzzle=square:xx/o&amp;theme=dark" title="Peg solitaire" width="560" height="728" allow="web-share; clipboard-write" style="max-width: 100%; border: 0; color-scheme: dark"></iframe>`,
  ]);
  assert.match(snippets({ element: 'sheet' }).iframe, /; fullscreen"/);
});
