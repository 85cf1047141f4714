import assert from 'node:assert/strict';
import { test } from 'node:test';
import { snippetsFor } from '../../.build/src/hosts/embed/snippets.js';

const SITE = 'https://example.org/peg/';
const snippets = (settings, colours = {}) =>
  snippetsFor(settings, colours, `${SITE}build.html?a=b`);

test('a shortcode escapes what would end it, and names its colours', () => {
  const settings = { board: 'triangle', seed: `a "b" <c> [d] &amp; #é+\\n` };
  assert.equal(
    snippets(settings, { '--peg-marble': '#ffc65c' }).shortcode,
    '[peg_solitaire board="triangle" seed="a &quot;b&quot; &lt;c&gt; &#91;d&#93; &amp;amp; #é+&#92;n" marble-color="#ffc65c"]',
  );
  assert.equal(
    snippets({ puzzle: 'cross', 'share-url': 'https://example.org/puzzle?a=1&b=2#top' }).shortcode,
    '[peg_solitaire puzzle="cross" share-url="https://example.org/puzzle?a=1&amp;b=2#top"]',
  );
});

test('each element has its shortcode, and a link that shows it alone', () => {
  for (const element of ['daily', 'course', 'practice', 'teaser', 'sheet']) {
    const { shortcode, link } = snippets({ element, heading: 'Pegs' });
    assert.equal(shortcode, `[peg_solitaire_${element} heading="Pegs"]`);
    assert.equal(link, `${SITE}embed.html?element=${element}&heading=Pegs`);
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
