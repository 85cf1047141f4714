import { readdirSync } from 'node:fs';
import { emitTypes } from './plugins/emit-types.js';
import { asciiOnly } from './plugins/ascii-only.js';
import { safeMapComment } from './plugins/map-comment.js';
import { minifier } from './plugins/minifier.js';
import { typeScript } from './plugins/typescript.js';

/** The code of each language beside English, such as `de`. */
export const LANGUAGES = readdirSync('src/locales')
  .filter((file) => file.endsWith('.ts') && file !== 'en.ts')
  .map((file) => file.replace('.ts', ''));

/** The rollup options for each language: a file that works as a classic script and as a module. */
export function languageScripts(fileOf, { hasTypes } = {}) {
  return LANGUAGES.map((language) => ({
    input: `src/locales/${language}.ts`,
    plugins: [
      typeScript(),
      minifier(),
      asciiOnly(),
      safeMapComment(),
      hasTypes && emitTypes(language, 'export {};'),
    ],
    output: { file: fileOf(language), format: 'iife' },
  }));
}
