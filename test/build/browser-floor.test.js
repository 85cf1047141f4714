import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { ESLint, Linter } from 'eslint';
import { plugins, syntaxRules } from '../../scripts/lint/config.js';

// Otherwise, when `CI` is set, the parser reads each file from the disk and not the planted text.
process.env.TSESTREE_SINGLE_RUN = 'false';

/** Planted text needs the name of a file that TypeScript knows. */
const SOURCE = 'src/entries/index.ts';
const DEMO_SCRIPT = 'demo/scripts/play/page.ts';
const DEMO_STYLES = 'demo/styles/site.css';

const FAULTS = [
  [SOURCE, 'class A { static {} }', /static block/],
  [SOURCE, '/(?<=a)b/', /lookbehind/],
  [SOURCE, '(a: string) => new RegExp(`(?<!${a})b`)', /lookbehind/],
  [SOURCE, '/[a]/v', /'v' flag/],
  [SOURCE, '(a?: readonly number[]) => a?.findLast(Boolean)', /Array.findLast is missing/],
  [SOURCE, 'Object.groupBy([], String)', /Object.groupBy is missing/],
  [SOURCE, 'new Map().keys().toArray()', /Iterator.toArray is missing/],
  [SOURCE, 'AbortSignal.any([])', /AbortSignal.any_static/],
  [SOURCE, '(a: HTMLButtonElement) => a.checkVisibility()', /Element.checkVisibility/],
  [SOURCE, '({ adoptedStyleSheets }: ShadowRoot) => adoptedStyleSheets', /adoptedStyleSheets/],
  [SOURCE, 'new CSSStyleSheet()', /CSSStyleSheet.CSSStyleSheet/],
  [SOURCE, 'requestIdleCallback(() => {})', /requestIdleCallback/],
  [SOURCE, 'window.requestIdleCallback(() => {})', /requestIdleCallback/],
  [SOURCE, 'new window.OffscreenCanvas(1, 1)', /OffscreenCanvas/],
  [SOURCE, 'css`a { --b: var(--c, light-dark(${d}, #000)) }`', /light-dark/],
  [SOURCE, 'css`color: color-mix(in srgb, red, blue);`', /color-mix/],
  [DEMO_SCRIPT, '(untyped) => untyped.toSorted()', /toSorted/],
  [DEMO_SCRIPT, 'document.body.showPopover()', /showPopover/],
  [DEMO_STYLES, 'a:has(b) { top: 0 }', /selectors.has/],
  [DEMO_STYLES, 'a { & b { top: 0 } }', /nesting/],
  [DEMO_STYLES, 'a { top: 1svh }', /viewport_percentage_units_small/],
  [DEMO_STYLES, 'a { overflow: clip }', /overflow.clip/],
  [DEMO_STYLES, 'a { user-select: none }', /user-select/],
  [DEMO_STYLES, '@container (min-width: 1px) { a { top: 0 } }', /at-rules.container/],
  [DEMO_STYLES, '@media (width > 1px) { a { top: 0 } }', /range_syntax/],
  [DEMO_STYLES, 'a { color: red; color: light-dark(var(--b), red) }', /light-dark/],
  [DEMO_STYLES, '@supports (top: 1svh) { a { color: light-dark(red, blue) } }', /light-dark/],
  [DEMO_STYLES, '@supports not (top: 1svh) { a { top: 1svh } }', /viewport/],
  [DEMO_STYLES, '@supports (top: 1svh) { a { top: 0 } } b { top: 1svh }', /viewport/],
];

const HARMLESS = [
  [SOURCE, '[1].at(-1); structuredClone(1); ({ findLast() {} }).findLast()'],
  [SOURCE, 'document.body.checkVisibility?.()'],
  [SOURCE, 'const { currentCSSZoom = 1 } = document.body'],
  [SOURCE, "if ('adoptedStyleSheets' in document) document.adoptedStyleSheets = []"],
  [DEMO_STYLES, '@supports (color: light-dark(red, red)) { a { --b: light-dark(red, blue) } }'],
  [DEMO_STYLES, '@supports selector(:has(a)) { a:has(b) { top: 0 } }'],
  [DEMO_STYLES, 'a { top: 1vh; top: 1svh; -webkit-user-select: none; user-select: none }'],
  [DEMO_STYLES, 'a { text-wrap: balance }'],
];

describe('the linter for old browsers', () => {
  const eslint = new ESLint({
    ruleFilter: ({ ruleId }) => ruleId.startsWith('floor/') || ruleId in syntaxRules,
  });
  async function complaints(filePath, text) {
    const [{ messages }] = await eslint.lintText(text, { filePath });
    return messages.map(({ message }) => message).join('\n');
  }

  for (const [file, text, expected] of FAULTS) {
    it(`rejects ${text}`, async () => assert.match(await complaints(file, text), expected));
  }
  for (const [file, text] of HARMLESS) {
    it(`accepts ${text}`, async () => assert.equal(await complaints(file, text), ''));
  }

  it("covers the WordPress plugin's scripts", async () => {
    const { rules } = await eslint.calculateConfigForFile('src/hosts/wordpress/any.js');
    assert.ok(rules['floor/api']);
  });
});

describe('the built scripts', () => {
  function complaints(text, moreRules) {
    const config = { plugins, rules: { ...syntaxRules, ...moreRules } };
    return new Linter()
      .verify(text, { ...config, languageOptions: { ecmaVersion: 2022 } })
      .map(({ message }) => message);
  }
  const filesIn = (folder, ending) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(ending))
      .map((name) => `${folder}/${name}`);

  for (const file of filesIn('dist', '.min.js')) {
    it(`${file} has no syntax or CSS that is too new`, () => {
      const text = readFileSync(file, 'utf8');
      const [, cssTag] = text.match(/([\w$]+)`:host\{/);
      // The planted fault shows that the minified templates are really read.
      const planted = `;${cssTag}\`a{anchor-name:--b}\``;
      const found = complaints(text + planted, { 'floor/css': ['error', cssTag] });
      assert.match(found.pop(), /anchor-name/);
      assert.deepEqual(found, []);
    });
  }

  for (const file of [
    'dist/peg-solitaire-loader.js',
    ...filesIn('dist/locales', '.js'),
    ...filesIn('site/scripts', '.js'),
  ]) {
    it(`${file} has no syntax that is too new`, () => {
      assert.deepEqual(complaints(readFileSync(file, 'utf8')), []);
    });
  }
});
