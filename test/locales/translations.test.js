import assert from 'node:assert/strict';
import { test } from 'node:test';
import { english } from '../../.build/src/locales/en.js';
import { locales } from '../../.build/src/platform/language/registry.js';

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
