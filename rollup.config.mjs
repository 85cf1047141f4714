// Bundles what `tsc` has compiled into `.build`.
import terser from '@rollup/plugin-terser';
import { compiledSources } from './scripts/build/compiled-sources.js';
import { demoScripts } from './scripts/build/demo-scripts.js';
import { emitTypes } from './scripts/build/emit-types.js';
import { readElements } from './scripts/build/manifest.js';
import { modulesIn } from './scripts/build/modules-in.js';
import { singleScript } from './scripts/build/single-script.js';
import { workerAsText } from './scripts/build/worker-as-text.js';

const WORKER = '.build/platform/worker.js';

const elementEntries = Object.fromEntries(
  modulesIn('src/entries').map((name) => [`entries/${name}`, `.build/entries/${name}.js`]),
);

const modules = {
  input: { index: '.build/index.js', engine: '.build/engine.js', ...elementEntries },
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
    entry: 'index',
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
const languages = modulesIn('src/locales/translations').map((language) => ({
  input: `.build/locales/translations/${language}.js`,
  plugins: [
    compiledSources(),
    terser({ ecma: 2022, format: { ascii_only: true, preamble: ';' } }),
    emitTypes(language, 'export {};'),
  ],
  output: { file: `dist/locales/${language}.js`, format: 'iife', sourcemap: true },
}));

export default [modules, ...scripts, ...languages, ...demoScripts];
