import { readFileSync } from 'node:fs';
import { LANGUAGES } from './languages.js';
import { moduleOf, virtualFacts } from './plugins/virtual-facts.js';

/** The manifest gives no types for CSS properties. All the others are colours. */
const NOT_COLOURS = ['--peg-font', '--peg-radius'];

/** Each element in `custom-elements.json`: what it is, and the names of what it takes and fires. */
export function readElements() {
  const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
  const namesOf = (items = []) => items.map(({ name }) => name);
  return modules
    .flatMap(({ declarations }) => declarations)
    .filter(({ tagName }) => tagName)
    .map((element) => ({
      tag: element.tagName,
      name: element.tagName.split('-')[2] ?? 'game',
      description: element.description,
      holdsGame: namesOf(element.members).includes('player'),
      attributes: namesOf(element.attributes),
      events: namesOf(element.events),
      colours: namesOf(element.cssProperties).filter((name) => !NOT_COLOURS.includes(name)),
    }));
}

/** Each element's tag, with the name and the file of the entry that defines it. */
export const ENTRIES = readElements().map(({ tag, name, holdsGame }) => ({
  tag,
  name,
  holdsGame,
  file: `src/entries/${name}.ts`,
}));

const FACTS = 'virtual:element-facts';

/** A rollup plugin that lets the source read the manifest. */
export const elementFacts = () =>
  virtualFacts(FACTS, (rollup) => {
    rollup.addWatchFile('custom-elements.json');
    return readFacts();
  });

/** The same for esbuild, where it compiles each file alone and so resolves no import. */
export const elementFactsForNode = {
  name: 'element-facts',
  setup(esbuild) {
    const address = `data:text/javascript;base64,${Buffer.from(moduleOf(readFacts())).toString('base64')}`;
    esbuild.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(`from '${FACTS}'`, `from '${address}'`),
      loader: 'ts',
    }));
  },
};

function readFacts() {
  const elements = readElements();
  const ofAnyElement = (list) => [...new Set(elements.flatMap((element) => element[list]))];
  return {
    TAGS: elements.map(({ tag }) => tag),
    GAME_HOLDERS: elements.filter(({ holdsGame }) => holdsGame).map(({ tag }) => tag),
    ATTRIBUTES: Object.fromEntries(elements.map(({ tag, attributes }) => [tag, attributes])),
    EVENTS: ofAnyElement('events'),
    // Not listed by element: one that holds a game hands the game's colours down to it.
    COLOURS: ofAnyElement('colours'),
    LANGUAGES,
  };
}
