// The demo's scripts are bundled, so that they can use the project's rules and its manifest.
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { build } from 'esbuild';
import { elementFacts } from './manifest.js';
import { typeScript } from './plugins/typescript.js';

/** A rollup plugin that makes modules of the libraries that come only as CommonJS. */
function commonJs(...libraries) {
  const PREFIX = '\0common-js:';
  return {
    name: 'common-js',
    resolveId: (id) => (libraries.includes(id) ? PREFIX + id : null),
    async load(id) {
      if (!id.startsWith(PREFIX)) return null;
      const entryPoints = [id.slice(PREFIX.length)];
      const options = { entryPoints, bundle: true, format: 'esm', minify: true, write: false };
      return (await build({ ...options, target: 'es2022' })).outputFiles[0].text;
    },
  };
}

const plugins = () => [
  typeScript(),
  elementFacts(),
  commonJs('papaparse', 'chardet'),
  nodeResolve({ browser: true }),
];

/** These pages share the engine, so that a visitor loads it once. */
const pages = {
  input: {
    sheets: 'demo/scripts/sheets/page.ts',
    builder: 'demo/scripts/builder/page.ts',
  },
  plugins: plugins(),
  output: {
    dir: 'site/scripts',
    chunkFileNames: 'shared.js',
    sourcemap: true,
  },
};

function wholeScript(input, name, format = 'iife') {
  return {
    input,
    plugins: plugins(),
    output: { file: `site/scripts/${name}.js`, format, sourcemap: true },
  };
}

export const demoScripts = [
  pages,
  // The app's pages share no script with others, as an import cannot name their build.
  wholeScript('demo/scripts/play/page.ts', 'play', 'es'),
  wholeScript('demo/scripts/practice.ts', 'practice', 'es'),
  wholeScript('demo/scripts/learn.ts', 'learn', 'es'),
  // Firefox has module workers only from version 114.
  wholeScript('demo/scripts/jobs/worker.ts', 'worker'),
  wholeScript('src/hosts/embed/page.ts', 'embed'),
  wholeScript('src/hosts/embed/fit-frames.ts', 'fit-frames'),
];
