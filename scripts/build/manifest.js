import { readFileSync } from 'node:fs';
import { LANGUAGES } from './languages.js';
import { virtualFacts } from './plugins/virtual-facts.js';

/** The manifest gives no types for CSS properties. All the others are colours. */
const NOT_COLOURS = ['--peg-font', '--peg-radius'];

/** Each element in `custom-elements.json`: its tag, and the names of what it takes and fires. */
export function readElements() {
  const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
  const namesOf = (items = []) => items.map(({ name }) => name);
  return modules
    .flatMap(({ declarations }) => declarations)
    .filter(({ tagName }) => tagName)
    .map((element) => ({
      tag: element.tagName,
      attributes: namesOf(element.attributes),
      events: namesOf(element.events),
      colours: namesOf(element.cssProperties).filter((name) => !NOT_COLOURS.includes(name)),
    }));
}

/** Each element's tag, with the name and the file of the entry that defines it. */
export const ENTRIES = readElements().map(({ tag }) => {
  const name = tag.split('-')[2] ?? 'game';
  return { tag, name, file: `src/entries/${name}.ts` };
});

/** A rollup plugin that lets the source read the manifest. */
export const elementFacts = () => virtualFacts('virtual:element-facts', readFacts);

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
