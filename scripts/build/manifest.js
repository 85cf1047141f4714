import { readFileSync } from 'node:fs';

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
      cssProperties: namesOf(element.cssProperties),
    }));
}
