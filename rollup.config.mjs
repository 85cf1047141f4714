// Bundles what `tsc` has compiled into `.build`.
import terser from '@rollup/plugin-terser';
import { compiledSources } from './scripts/build/compiled-sources.js';
import { demoScripts } from './scripts/build/demo-scripts.js';
import { emitTypes } from './scripts/build/emit-types.js';
import { readElements } from './scripts/build/manifest.js';
import { translations } from './scripts/build/translations.js';
import { singleScript } from './scripts/build/single-script.js';
import { workerAsText } from './scripts/build/worker-as-text.js';

const WORKER = '.build/entries/worker.js';

const elementEntries = Object.fromEntries(
  ['game', 'daily', 'course', 'sheet'].map((name) => [
    `entries/${name}`,
    `.build/entries/${name}.js`,
  ]),
);

const modules = {
  input: {
    index: '.build/entries/index.js',
    engine: '.build/entries/engine.js',
    ...elementEntries,
  },
  external: /^lit/,
  plugins: [compiledSources(), workerAsText(WORKER)],
  output: {
    dir: 'dist',
    // Rollup numbers them. Its own names would be those of whichever module comes last.
    chunkFileNames: 'chunks/shared.js',
    hoistTransitiveImports: false,
    minifyInternalExports: false,
    sourcemap: true,
  },
};

const scripts = [
  singleScript({
    name: 'peg-solitaire.min',
    entry: 'entries/index',
    worker: WORKER,
    tags: readElements().map(({ tag }) => tag),
  }),
  singleScript({
    name: 'peg-solitaire-game.min',
    entry: 'entries/game',
    worker: WORKER,
    tags: ['peg-solitaire'],
  }),
];

/** Each language is one file that works both as a classic script and as a module. */
const languages = translations().map((language) => ({
  input: `.build/locales/${language}.js`,
  plugins: [
    compiledSources(),
    terser({ ecma: 2022, format: { ascii_only: true, preamble: ';' } }),
    emitTypes(language, 'export {};'),
  ],
  output: { file: `dist/locales/${language}.js`, format: 'iife', sourcemap: true },
}));

export default [modules, ...scripts, ...languages, ...demoScripts];
