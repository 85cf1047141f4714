import { readdirSync } from 'node:fs';

/** The code of each language beside English, such as `de`. */
export const translations = () =>
  readdirSync('src/locales')
    .filter((file) => file.endsWith('.ts') && file !== 'en.ts')
    .map((file) => file.replace('.ts', ''));
