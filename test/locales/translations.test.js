import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { english } from '../../.build/src/locales/en.js';
import { locales } from '../../.build/src/platform/language/registry.js';
import { catalogueOf, pluginTexts } from '../../scripts/build/wordpress-languages.js';

const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
const forms = (message) => (typeof message === 'string' ? { other: message } : message);

for (const language of ['de', 'fr', 'es', 'pt']) {
  test(`${language} has every text, with the same plural forms and placeholders as English`, async () => {
    await import(`peg-solitaire-element/locales/${language}`);
    const shape = (table) =>
      Object.fromEntries(
        Object.entries(table).map(([key, message]) => [
          key,
          Object.entries(forms(message)).map(([form, text]) => [form, placeholders(text)]),
        ]),
      );
    assert.deepEqual(shape(locales().get(language)), shape(english));
  });
}

test('the template for another language has every English text, as plain data', () => {
  assert.deepEqual(JSON.parse(readFileSync('dist/locales/en.json', 'utf8')), english);
});

for (const language of ['de', 'fr', 'es', 'pt']) {
  test(`${language} has every text of the WordPress plugin, and no other`, () => {
    const entries = Object.values(catalogueOf(language).translations['']);
    const translated = entries.filter(({ msgid, msgstr }) => msgid && msgstr[0]);
    assert.deepEqual(translated.map(({ msgid }) => msgid).sort(), pluginTexts().sort());
  });
}
