// A classic script that holds elements, Lit and the worker, made in two passes.
//
// The first splits the code into two functions. `runShared` holds the worker and all that it
// imports, and `runPage` holds the rest. The page calls both, and the text of `runShared` is also
// the worker's program: so the search is shipped only once. The second pass joins and minifies them.
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { basename, dirname, resolve } from 'node:path';
import { rollup } from 'rollup';
import { asciiOnly } from './plugins/ascii-only.js';
import { emitTypes } from './plugins/emit-types.js';
import { noticeFor } from './licences.js';
import { readElements } from './manifest.js';
import { minifier } from './plugins/minifier.js';
import { minifierProof } from './plugins/minifier-proof.js';
import { sharedLitPolicy } from './plugins/shared-lit-policy.js';
import { templateMinifier } from './plugins/template-minifier.js';
import { typeScript } from './plugins/typescript.js';
import { WORKER } from './plugins/worker-as-text.js';

const START = '\0start';

/** The rollup options for a script that runs `src/entries/<entry>.ts`. */
export function singleScript({ file, entry, isMinified = true }) {
  const forRelease = [
    minifier(() => noticeFor(() => true)),
    minifierProof(),
    asciiOnly(),
    // The script exports nothing, but brings the types of the tags and events.
    emitTypes(basename(file, '.js'), `import './types/entries/${entry}.js';`),
  ];
  return {
    input: START,
    // The first pass has dropped what is unused.
    treeshake: false,
    plugins: [joinFunctions(entry, dirname(file), isMinified), isMinified && forRelease],
    output: { file, format: 'iife', sourcemap: true },
  };
}

function startCode(entry) {
  const tags = entry === 'game' ? ['peg-solitaire'] : readElements().map(({ tag }) => tag);
  return `
    import { runShared } from 'shared.js';
    import { runPage } from 'page.js';

    if (!${JSON.stringify(tags)}.every((tag) => customElements.get(tag))) {
      const shared = {};
      runShared(shared);
      const workerSource =
        '"use strict"; const shared = {}; (' + runShared + ')(shared); shared.serve();';
      runPage({}, () => shared, workerSource);
    }`;
}

/** A rollup plugin that runs the first pass, and offers its chunks as modules to the second. */
function joinFunctions(entry, folder, isMinified) {
  let chunks;
  // The chunks' maps name their sources relative to the script's folder.
  const idOf = (fileName) => resolve(folder, fileName);
  return {
    name: 'join-functions',
    async buildStart() {
      const { output, watchFiles } = await splitIntoFunctions(entry, folder, isMinified);
      for (const file of watchFiles) this.addWatchFile(file);
      chunks = output.filter(({ type }) => type === 'chunk');
      if (chunks.length !== 2)
        this.error('Expected one chunk for the page and one that is shared.');
    },
    resolveId: (id) => (id === START ? START : idOf(id)),
    load(id) {
      if (id === START) return startCode(entry);
      const { code, map } = chunks.find(({ fileName }) => idOf(fileName) === id);
      return { code, map };
    },
  };
}

async function splitIntoFunctions(entry, folder, isMinified) {
  const bundle = await rollup({
    input: { page: `src/entries/${entry}.ts`, shared: WORKER },
    preserveEntrySignatures: 'allow-extension',
    logLevel: 'silent',
    plugins: [
      typeScript(),
      // `sideEffects` in package.json speaks of `dist`, and would have the registrations dropped.
      nodeResolve({ browser: true, ignoreSideEffectsForRoot: true }),
      isMinified && templateMinifier(),
      sharedLitPolicy(),
    ],
  });
  // CommonJS, because a chunk in that format is a valid body for a function.
  const { output } = await bundle.generate({
    dir: folder,
    format: 'cjs',
    strict: false,
    generatedCode: { preset: 'es2015', symbols: false },
    manualChunks: { shared: [WORKER] },
    minifyInternalExports: true,
    sourcemap: 'hidden',
    banner: ({ name }) =>
      name === 'shared'
        ? 'export function runShared(exports) {'
        : 'export function runPage(exports, require, WORKER_SOURCE) {',
    footer: '}',
  });
  await bundle.close();
  return { output, watchFiles: bundle.watchFiles };
}
