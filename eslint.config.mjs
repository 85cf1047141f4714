import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';
import { floorConfig } from './scripts/lint/config.js';

/** What each folder of `src` may import. Every folder may name the types in `locales`. */
const LAYERS = {
  rules: { values: [] },
  check: { values: [] },
  locales: { values: [] },
  solver: { values: ['rules'] },
  generator: { values: ['rules', 'check', 'solver'] },
  game: { values: ['rules', 'check'] },
  progress: { values: ['rules', 'generator', 'game'] },
  session: { values: ['rules', 'generator', 'game', 'progress'] },
  platform: {
    values: ['rules', 'solver', 'generator', 'game', 'progress', 'locales'],
    types: ['session'],
  },
  view: {
    values: ['rules', 'check', 'generator', 'game', 'progress', 'session', 'locales'],
    lit: true,
  },
  elements: {
    values: ['rules', 'generator', 'game', 'progress', 'session', 'platform', 'locales', 'view'],
    lit: true,
  },
};
const WITHOUT_DOM = ['rules', 'check', 'solver', 'generator', 'game', 'progress', 'session'];

const layerRules = Object.entries(LAYERS).map(
  ([folder, { values, types = [], lit: mayUseLit }]) => {
    const patterns = Object.keys(LAYERS)
      .filter((other) => other !== folder && !values.includes(other))
      .map((other) => ({
        regex: `^${folder === 'elements' ? '../../' : '../'}${other}/`.replaceAll('.', '\\.'),
        allowTypeImports: other === 'locales' || types.includes(other),
      }));
    if (!mayUseLit) patterns.push({ group: ['lit', 'lit/*'] });
    return {
      files: [`src/${folder}/**`],
      rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
    };
  },
);

export default [
  { ignores: ['dist', 'site', '.build', '.firefox102'] },
  { ...js.configs.recommended, files: ['**/*.{js,mjs}', 'src/**/*.ts'] },
  ...[...ts.configs.strict, lit['flat/recommended'], wc['flat/recommended']].map((config) => ({
    ...config,
    files: ['src/**/*.ts'],
  })),
  {
    files: ['src/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  ...layerRules,
  ...floorConfig,
  {
    files: WITHOUT_DOM.map((folder) => `src/${folder}/**`),
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'Worker'] },
  },
  {
    files: ['demo/**/*.js', 'src/wordpress/**/*.js'],
    languageOptions: { globals: globals.browser },
  },
  { files: ['*.mjs', 'scripts/**'], languageOptions: { globals: globals.node } },
  { files: ['test/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['test/browser/**'], languageOptions: { globals: globals.mocha } },
];
