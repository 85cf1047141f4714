// The plugin's `languages` folder: a template for translators, and each translation in the two
// forms that WordPress reads.

import { readFileSync, readdirSync } from 'node:fs';
import { mo, po } from 'gettext-parser';
import { BLOCK_TEXTS } from './wordpress-blocks.js';

const SOURCE = 'src/hosts/wordpress';
const DOMAIN = 'peg-solitaire';
const EDITOR_SCRIPT = 'peg-solitaire-editor';
const TEXT_IN_CODE = /__\(\s*'([^']+)',\s*'peg-solitaire'/g;

/** WordPress looks only for a locale's own file, and never for its language's. */
const LOCALES = {
  de: ['de_DE', 'de_DE_formal', 'de_AT', 'de_CH'],
  es: ['es_ES', 'es_MX', 'es_AR', 'es_CO', 'es_CL'],
  fr: ['fr_FR', 'fr_BE', 'fr_CA'],
  pt: ['pt_BR', 'pt_PT'],
};

export function pluginTexts() {
  const files = readdirSync(SOURCE, { recursive: true }).filter((file) => /\.(php|js)$/.test(file));
  const code = files.sort().map((file) => readFileSync(`${SOURCE}/${file}`, 'utf8'));
  const inCode = [...code.join().matchAll(TEXT_IN_CODE)].map(([, text]) => text);
  return [...new Set([...BLOCK_TEXTS, ...inCode])];
}

export const catalogueOf = (language) =>
  po.parse(readFileSync(`${SOURCE}/languages/${language}.po`));

function template() {
  const entries = pluginTexts().map((msgid) => [msgid, { msgid, msgstr: [''] }]);
  const headers = { 'Content-Type': 'text/plain; charset=UTF-8', 'X-Domain': DOMAIN };
  return po.compile({
    charset: 'utf-8',
    headers,
    translations: { '': Object.fromEntries(entries) },
  });
}

function forScripts({ translations }, locale) {
  const entries = Object.values(translations['']).map(({ msgid, msgstr }) => [msgid, msgstr]);
  const messages = { ...Object.fromEntries(entries), '': { domain: 'messages', lang: locale } };
  return Buffer.from(JSON.stringify({ locale_data: { messages } }));
}

/** By file name. */
export function languageFiles() {
  const translated = Object.entries(LOCALES).flatMap(([language, locales]) => {
    const catalogue = catalogueOf(language);
    return locales.flatMap((locale) => [
      [`${DOMAIN}-${locale}.mo`, mo.compile(catalogue)],
      [`${DOMAIN}-${locale}-${EDITOR_SCRIPT}.json`, forScripts(catalogue, locale)],
    ]);
  });
  return { [`${DOMAIN}.pot`]: template(), ...Object.fromEntries(translated) };
}
