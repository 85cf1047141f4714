// The demo's scripts are bundled, so that they can use the project's rules and its manifest.
import { readFileSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { readElements } from './manifest.js';
import { LANGUAGES } from './languages.js';
import { typeScript } from './plugins/typescript.js';
import { virtualFacts } from './plugins/virtual-facts.js';

function readFacts(rollup) {
  rollup.addWatchFile('custom-elements.json');
  const elements = readElements();
  const ofAnyElement = (list) => [...new Set(elements.flatMap((element) => element[list]))];
  return {
    ATTRIBUTES: Object.fromEntries(elements.map(({ tag, attributes }) => [tag, attributes])),
    EVENTS: ofAnyElement('events'),
    // Not listed by element: one that holds a game hands the game's colours down to it.
    COLOURS: ofAnyElement('colours'),
    LANGUAGES,
  };
}

/** A rollup plugin that makes a module of Papa Parse, which comes only as a CommonJS script. */
function papaParse() {
  const ID = '\0papaparse';
  return {
    name: 'papaparse',
    resolveId: (id) => (id === 'papaparse' ? ID : null),
    load(id) {
      if (id !== ID) return null;
      const script = readFileSync('node_modules/papaparse/papaparse.min.js', 'utf8');
      return `const module = {};
        (function (exports) {${script}\n})({});
        export default module.exports;`;
    },
  };
}

const plugins = () => [
  typeScript(),
  virtualFacts('virtual:element-facts', readFacts),
  papaParse(),
  nodeResolve({ browser: true }),
];

/** The pages share the engine, so that a visitor loads it once. */
const pages = {
  input: {
    play: 'demo/scripts/play/page.ts',
    learn: 'demo/scripts/learn.ts',
    sheets: 'demo/scripts/sheets/page.ts',
    builder: 'demo/scripts/builder/page.ts',
  },
  // It comes ready for browsers, and `site.js` copies it.
  external: 'jschardet',
  plugins: plugins(),
  output: {
    dir: 'site/scripts',
    chunkFileNames: 'shared.js',
    paths: { jschardet: './jschardet.js' },
    sourcemap: true,
  },
};

function classicScript(input, name) {
  return {
    input,
    plugins: plugins(),
    output: { file: `site/scripts/${name}.js`, format: 'iife', sourcemap: true },
  };
}

export const demoScripts = [
  pages,
  // Firefox has module workers only from version 114.
  classicScript('demo/scripts/jobs/worker.ts', 'worker'),
  classicScript('src/hosts/embed/page.ts', 'embed'),
  classicScript('src/hosts/embed/fit-frames.ts', 'fit-frames'),
];
