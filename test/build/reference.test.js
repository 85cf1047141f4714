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

const names = (items) => items.map(({ name }) => name).sort();

for (const element of declarations) {
  test(`the reference has one whole section on <${element.tagName}>`, () => {
    const title = `\`<${element.tagName}>\``;
    const fields = element.attributes.map(({ fieldName }) => fieldName);
    for (const [heading, items] of Object.entries({
      Attribute: element.attributes,
      Member: element.members.filter(({ name }) => !fields.includes(name)),
      Event: element.events,
      Part: element.cssParts,
    }))
      assert.deepEqual(documented(title, heading).sort(), names(items), heading);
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
