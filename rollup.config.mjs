import { nodeResolve } from '@rollup/plugin-node-resolve';
import { demoScripts } from './scripts/build/demo-scripts.js';
import { languageScripts } from './scripts/build/languages.js';
import { emitLicences } from './scripts/build/licences.js';
import { loaderAndParts } from './scripts/build/loader.js';
import { ENTRIES, elementFacts } from './scripts/build/manifest.js';
import { singleScript } from './scripts/build/single-script.js';
import { metaOfModules } from './scripts/build/plugins/import-meta.js';
import { templateMinifier } from './scripts/build/plugins/template-minifier.js';
import { typeScript } from './scripts/build/plugins/typescript.js';

const modules = {
  input: {
    index: 'src/entries/index.ts',
    engine: 'src/entries/engine.ts',
    ...Object.fromEntries(ENTRIES.map(({ name, file }) => [`entries/${name}`, file])),
  },
  external: /^lit/,
  plugins: [
    typeScript(),
    elementFacts(),
    nodeResolve({ browser: true, ignoreSideEffectsForRoot: true }),
    templateMinifier(),
    metaOfModules(),
    emitLicences(),
  ],
  output: {
    dir: 'dist',
    // Rollup numbers the shared ones. Its own names would be those of whichever module comes last.
    chunkFileNames: ({ isDynamicEntry }) => `chunks/${isDynamicEntry ? '[name]' : 'shared'}.js`,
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
  loaderAndParts,
  ...demoScripts,
];
