import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';
import { floorConfig } from './scripts/lint/config.js';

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
  ...floorConfig,
  {
    files: ['src/{core,engine}/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'Worker'] },
  },
  {
    files: ['demo/**/*.js', 'src/hosts/wordpress/**/*.js'],
    languageOptions: { globals: globals.browser },
  },
  { files: ['*.mjs', 'scripts/**'], languageOptions: { globals: globals.node } },
  { files: ['test/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['test/**/*.element.js', 'test/support/elements.js'],
    languageOptions: { globals: globals.mocha },
  },
];
