import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as elements from 'peg-solitaire-element';
import * as engine from 'peg-solitaire-element/engine';

const [{ declarations }] = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules;
const sections = readFileSync('docs/reference.md', 'utf8').split(/^## /m);

/** The names in the first column of a section's tables with this heading. */
function documented(title, heading) {
  const tables = sections.find((section) => section.startsWith(title)).split('\n\n');
  const table = tables.find((block) => block.startsWith(`| ${heading} `)) ?? '';
  return [...table.matchAll(/^\| `([\w-]+)/gm)].map(([, name]) => name);
}

const holdsGame = ({ members }) => members.some(({ name }) => name === 'player');
const drawsBoard = (element) => holdsGame(element) || element.tagName.endsWith('teaser');
const sharedSections = (element) => [
  'Every element',
  ...(holdsGame(element) ? ['Elements that hold a game'] : []),
  ...(element.attributes.some(({ name }) => name === 'puzzle') ? ['The game and the sheet'] : []),
];

const names = (items) => items.map(({ name }) => name).sort();

for (const element of declarations) {
  test(`the reference page and the manifest agree on <${element.tagName}>`, () => {
    const fields = element.attributes.map(({ fieldName }) => fieldName);
    for (const [heading, items] of Object.entries({
      Attribute: element.attributes,
      Member: element.members.filter(({ name }) => !fields.includes(name)),
      Event: element.events,
      Part: element.cssParts,
      'CSS property': element.cssProperties,
    })) {
      const listed = [...sharedSections(element), `\`<${element.tagName}>\``].flatMap((title) =>
        documented(title, heading),
      );
      if (drawsBoard(element) && heading === 'CSS property') {
        listed.push(...documented('`<peg-solitaire>`', heading));
      }
      assert.deepEqual(listed.sort(), names(items), heading);
    }
  });

  test(`the manifest has the attributes and CSS properties that <${element.tagName}> really takes`, () => {
    const { observedAttributes, styles: own } = elements[element.name];
    const styles = holdsGame(element) ? [...own, ...elements.PegSolitaire.styles] : own;
    assert.deepEqual(observedAttributes.toSorted(), names(element.attributes));
    assert.deepEqual(
      [...new Set(styles.join('').match(/--peg-\w+/g))].sort(),
      names(element.cssProperties),
    );
  });
}

test('the package exports what is documented, and no more', () => {
  assert.deepEqual(Object.keys(elements), [...names(declarations), 'registerLocale']);
  assert.deepEqual(
    Object.keys(engine),
    ['PegError', ...documented('The engine', 'Function')].sort(),
  );
});
