// A classic script that holds elements, Lit and the worker, made in two passes.
//
// The first splits the code into two functions. `runShared` holds the worker and all that it
// imports, and `runPage` holds the rest. The page calls both, and the text of `runShared` is also
// the worker's program: so the search is shipped only once. The second pass joins and minifies them.
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { rollup } from 'rollup';
import { asciiOnly } from './ascii-only.js';
import { compiledSources } from './compiled-sources.js';
import { emitTypes } from './emit-types.js';
import { escapeNestedTemplates } from './escape-nested-templates.js';
import { sharedLitPolicy } from './shared-lit-policy.js';

const LIT_LICENCE = readFileSync('node_modules/lit/LICENSE', 'utf8').trim();
// The semicolon ends any script that a page's tools have joined on before this one.
const PREAMBLE = `;/*! peg-solitaire-element: MIT. It includes Lit, under this licence:\n\n${LIT_LICENCE}\n*/`;
const START = '\0start';

const TEMPLATE_MINIFIER = {
  exclude: '**/node_modules/**',
  failOnError: true,
  options: {
    minifyOptions: {
      // An `svg` template has no `<svg>` around it to tell the minifier that `/>` ends an element.
      keepClosingSlash: true,
      // `title=""` and `lang=""` mean something.
      removeEmptyAttributes: false,
    },
  },
};

/** The rollup options for `dist/<name>.js`, which runs the module `entry` and so defines `tags`. */
export function singleScript({ name, entry, worker, tags }) {
  return {
    input: START,
    // The first pass has dropped what is unused.
    treeshake: false,
    plugins: [
      joinFunctions(`.build/${entry}.js`, worker, tags),
      terser({ ecma: 2022, format: { comments: false, preamble: PREAMBLE } }),
      escapeNestedTemplates(),
      asciiOnly(),
      // The script exports nothing, but brings the types of the tags and events.
      emitTypes(name, `import './types/${entry}.js';`),
    ],
    output: { file: `dist/${name}.js`, format: 'iife', sourcemap: true },
  };
}

function startCode(tags) {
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
function joinFunctions(page, worker, tags) {
  let chunks;
  // The chunks' maps name their sources relative to `dist`.
  const idOf = (fileName) => resolve('dist', fileName);
  return {
    name: 'join-functions',
    async buildStart() {
      const { output, watchFiles } = await splitIntoFunctions(page, worker);
      for (const file of watchFiles) this.addWatchFile(file);
      chunks = output.filter(({ type }) => type === 'chunk');
      if (chunks.length !== 2)
        this.error('Expected one chunk for the page and one that is shared.');
    },
    resolveId: (id) => (id === START ? START : idOf(id)),
    load(id) {
      if (id === START) return startCode(tags);
      const { code, map } = chunks.find(({ fileName }) => idOf(fileName) === id);
      return { code, map };
    },
  };
}

async function splitIntoFunctions(page, worker) {
  const bundle = await rollup({
    input: { page, shared: worker },
    preserveEntrySignatures: 'allow-extension',
    plugins: [
      // `sideEffects` in package.json speaks of `dist`, and would have the registrations dropped.
      nodeResolve({ ignoreSideEffectsForRoot: true }),
      compiledSources(),
      minifyTemplates(TEMPLATE_MINIFIER),
      sharedLitPolicy(),
    ],
  });
  // CommonJS, because a chunk in that format is a valid body for a function.
  const { output } = await bundle.generate({
    dir: 'dist',
    format: 'cjs',
    strict: false,
    generatedCode: { preset: 'es2015', symbols: false },
    manualChunks: { shared: [worker] },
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
