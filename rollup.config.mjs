import { nodeResolve } from '@rollup/plugin-node-resolve';
import { demoScripts } from './scripts/build/demo-scripts.js';
import { languageScripts } from './scripts/build/languages.js';
import { emitLicences } from './scripts/build/licences.js';
import { loaderAndParts } from './scripts/build/loader.js';
import { singleScript } from './scripts/build/single-script.js';
import { typeScript } from './scripts/build/plugins/typescript.js';
import { workerAsText } from './scripts/build/plugins/worker-as-text.js';

const modules = {
  input: {
    index: 'src/entries/index.ts',
    engine: 'src/entries/engine.ts',
    'entries/game': 'src/entries/game.ts',
    'entries/daily': 'src/entries/daily.ts',
    'entries/course': 'src/entries/course.ts',
    'entries/teaser': 'src/entries/teaser.ts',
    'entries/sheet': 'src/entries/sheet.ts',
  },
  external: /^lit/,
  plugins: [
    typeScript(),
    nodeResolve({ browser: true, ignoreSideEffectsForRoot: true }),
    workerAsText(),
    emitLicences(),
  ],
  output: {
    dir: 'dist',
    // Rollup numbers them. Its own names would be those of whichever module comes last.
    chunkFileNames: 'chunks/shared.js',
    hoistTransitiveImports: false,
    minifyInternalExports: false,
    sourcemap: true,
  },
};

export default [
  singleScript({ file: 'dist/peg-solitaire.min.js', entry: 'index' }),
  singleScript({ file: 'dist/peg-solitaire-game.min.js', entry: 'game' }),
  modules,
  ...languageScripts((language) => `dist/locales/${language}.js`, { hasTypes: true }),
  ...loaderAndParts,
  ...demoScripts,
];
