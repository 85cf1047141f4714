import { readdirSync } from 'node:fs';
import { emitTypes } from './emit-types.js';
import { asciiOnly } from './ascii-only.js';
import { minifier } from './minifier.js';
import { typeScript } from './typescript.js';

/** The code of each language beside English, such as `de`. */
export const LANGUAGES = readdirSync('src/locales')
  .filter((file) => file.endsWith('.ts') && file !== 'en.ts')
  .map((file) => file.replace('.ts', ''));

/** The rollup options for each language: a file that works as a classic script and as a module. */
export function languageScripts(folder) {
  return LANGUAGES.map((language) => ({
    input: `src/locales/${language}.ts`,
    plugins: [typeScript(), minifier(), asciiOnly(), emitTypes(language, 'export {};')],
    output: { file: `${folder}/locales/${language}.js`, format: 'iife', sourcemap: true },
  }));
}
