// The part of ESLint's configuration that holds all that a browser gets to `FLOOR`.
import css from '@eslint/css';
import esX from 'eslint-plugin-es-x';
import ts from 'typescript-eslint';
import { apiRule } from './api-rule.js';
import { cssRule } from './css-rule.js';

export const plugins = { css, 'es-x': esX, floor: { rules: { api: apiRule, css: cssRule } } };

/** The oldest browsers read all of ES2022 but for two things that Safari 15 lacks. */
export const syntaxRules = {
  ...esX.configs['flat/restrict-to-es2022'].rules,
  'es-x/no-class-static-block': 'error',
  'es-x/no-regexp-lookbehind-assertions': 'error',
  // The rule above cannot follow a pattern that is put together from strings.
  'no-restricted-syntax': [
    'error',
    {
      selector: 'Literal[value=/\\(\\?<[=!]/], TemplateElement[value.raw=/\\(\\?<[=!]/]',
      message: 'A lookbehind is missing in Safari 15.',
    },
  ],
};

/** Files that do without these where they are missing, in ways that the rule cannot see. */
const HAS_FALLBACK = {
  'src/platform/browser/style-sheets.ts': [
    'api.Document.adoptedStyleSheets',
    'api.ShadowRoot.adoptedStyleSheets',
    'api.CSSStyleSheet.CSSStyleSheet',
    'api.CSSStyleSheet.replaceSync',
  ],
  'src/game/result/share.ts': ['api.Navigator.share'],
  'src/game/player/player.ts': ['api.ElementInternals.states'],
};

export const floorConfig = [
  {
    files: ['{src,demo}/**/*.{ts,js}'],
    plugins,
    languageOptions: {
      parser: ts.parser,
      parserOptions: { project: './tsconfig.json', tsconfigRootDir: import.meta.dirname },
    },
    rules: { ...syntaxRules, 'floor/api': 'error', 'floor/css': 'error' },
  },
  ...Object.entries(HAS_FALLBACK).map(([file, features]) => ({
    files: [file],
    rules: { 'floor/api': ['error', ...features] },
  })),
  { files: ['{src,demo}/**/*.css'], plugins, language: 'css/css', rules: { 'floor/css': 'error' } },
];
