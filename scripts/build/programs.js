// Splits the source into chunks of CommonJS, since that format is a valid body for a function.
// `src/hosts/loader/link.ts` runs such functions, for the loader and in the single files.
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { elementFacts } from './manifest.js';
import { metaOfScripts } from './plugins/import-meta.js';
import { sharedLitPolicy } from './plugins/shared-lit-policy.js';
import { templateMinifier } from './plugins/template-minifier.js';
import { typeScript } from './plugins/typescript.js';

export const programPlugins = ({ isSingleFile, isMinified = true }) => [
  typeScript(),
  elementFacts(),
  // `sideEffects` in package.json speaks of `dist`, and would have the registrations dropped.
  nodeResolve({ browser: true, ignoreSideEffectsForRoot: true }),
  isMinified && templateMinifier(),
  sharedLitPolicy(),
  metaOfScripts({ isSingleFile }),
  { name: 'late-parts', renderDynamicImport: () => ({ left: 'require.later(', right: ')' }) },
];

/** A chunk's name, from its file's. */
export const partOf = (fileName) => fileName.replace(/\.js$/, '');

/** Output options that put `assign(part)` before each chunk's function. */
export const programOutput = (assign) => ({
  format: 'cjs',
  exports: 'named',
  strict: false,
  generatedCode: { preset: 'es2015', symbols: false },
  minifyInternalExports: true,
  entryFileNames: '[name].js',
  // In the name of a part's file, a hyphen comes before the hash.
  chunkFileNames: ({ name }) => `${name.replace(/\W/g, '_')}.js`,
  sourcemap: 'hidden',
  banner: ({ fileName }) =>
    `${assign(partOf(fileName))} function (exports, require) {'use strict';`,
  footer: '};',
});

/** A chunk and all that it imports, directly or not. */
export function needsOf(chunk, chunks) {
  const needs = new Set([chunk]);
  for (const { imports } of needs)
    for (const name of imports) needs.add(chunks.find(({ fileName }) => fileName === name));
  return [...needs];
}
