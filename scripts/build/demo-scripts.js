// The demo's scripts are bundled, so that they can use the project's rules and its manifest.
import { readFileSync } from 'node:fs';
import { readElements } from './manifest.js';
import { LANGUAGES } from './languages.js';
import { typeScript } from './typescript.js';

const FACTS = 'virtual:element-facts';

function readFacts() {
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

/** A rollup plugin that exports each of the facts above from the module `virtual:element-facts`. */
function elementFacts() {
  return {
    name: 'element-facts',
    resolveId: (id) => (id === FACTS ? `\0${FACTS}` : null),
    load(id) {
      if (id !== `\0${FACTS}`) return null;
      this.addWatchFile('custom-elements.json');
      return Object.entries(readFacts())
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
        .join('\n');
    },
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

function demoScript(source, name, format) {
  return {
    input: `${source}.ts`,
    plugins: [typeScript(), elementFacts(), papaParse()],
    output: { file: `site/scripts/${name}.js`, format, sourcemap: true },
  };
}

export const demoScripts = [
  demoScript('demo/scripts/play/page', 'play', 'es'),
  demoScript('demo/scripts/learn', 'learn', 'es'),
  demoScript('demo/scripts/sheets/page', 'sheets', 'es'),
  demoScript('demo/scripts/builder/page', 'builder', 'es'),
  // Firefox has module workers only from version 114.
  demoScript('demo/scripts/engine-worker', 'engine-worker', 'iife'),
  demoScript('demo/scripts/sheets/marking-worker', 'marking-worker', 'iife'),
  demoScript('src/hosts/embed/page', 'embed', 'iife'),
  demoScript('src/hosts/embed/fit-frames', 'fit-frames', 'iife'),
];
