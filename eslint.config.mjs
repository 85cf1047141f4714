import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';
import { floorConfig } from './scripts/lint/config.js';
import { importsRule } from './scripts/lint/imports-rule.js';

const TYPESCRIPT = '{src,demo}/**/*.ts';
const WITHOUT_DOM = 'src/{core,engine,game/model,game/progress,game/session}/**';

export default [
  { ignores: ['dist', 'site', '.build', '.firefox102'] },
  { ...js.configs.recommended, files: ['**/*.{js,mjs}', TYPESCRIPT] },
  ...[...ts.configs.strict, lit['flat/recommended'], wc['flat/recommended']].map((config) => ({
    ...config,
    files: [TYPESCRIPT],
  })),
  {
    files: [TYPESCRIPT],
    rules: {
      '@typescript-eslint/consistent-type-imports': [
        'error',
        { fixStyle: 'inline-type-imports', disallowTypeAnnotations: false },
      ],
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  ...floorConfig,
  {
    files: ['{src,demo}/**/*.{ts,js}'],
    plugins: { layout: { rules: { imports: importsRule } } },
    rules: { 'layout/imports': 'error' },
  },
  {
    files: ['{demo,src/hosts}/**/*.ts'],
    rules: { 'no-restricted-properties': ['error', { property: 'shadowRoot' }] },
  },
  {
    files: [WITHOUT_DOM],
    rules: {
      'no-restricted-imports': ['error', { patterns: ['lit', 'lit/*'] }],
      'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'Worker'],
    },
  },
  {
    files: ['src/hosts/wordpress/**/*.js'],
    languageOptions: { globals: globals.browser },
  },
  { files: ['*.mjs', 'scripts/**'], languageOptions: { globals: globals.node } },
  { files: ['test/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['test/**/*.element.js', 'test/support/elements.js'],
    languageOptions: { globals: globals.mocha },
  },
];
