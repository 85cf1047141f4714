// Finds what the oldest browsers lack in a text of CSS, unless it has a guard or a fallback.
import { find, parse, walk } from '@eslint/css-tree';
import { featuresOf } from './css-features.js';
import { FLOOR, complaintAbout, raiseFloor } from './floor.js';

/** A `css` template may hold a whole sheet, some declarations or one value. */
function contextOf(text) {
  if (text.includes('{')) return 'stylesheet';
  return text.includes(':') ? 'declarationList' : 'value';
}

/** What a browser surely has inside this `@supports`. With `not` or `or`, nothing is sure. */
function testedBy({ prelude }) {
  if (find(prelude, ({ name }) => name === 'not' || name === 'or')) return [];
  const features = [];
  walk(prelude, function (node) {
    features.push(...featuresOf(node, this));
  });
  return features;
}

/**
 * A browser drops a declaration that it cannot read, and keeps an earlier one. But it accepts any
 * custom property, and any value with `var()`, and fails only when it is too late to go back.
 */
function hasFallback(declaration, siblings) {
  const isReadLate =
    declaration.property.startsWith('--') || find(declaration, ({ name }) => name === 'var');
  const earlier = siblings.slice(0, siblings.indexOf(declaration));
  return !isReadLate && earlier.some(({ property }) => property === declaration.property);
}

function prefixesGiven(declaration, siblings) {
  return ['-webkit-', '-moz-'].filter((prefix) =>
    siblings.some(({ property }) => property === prefix + declaration.property),
  );
}

function complaintsAbout(node, around, floor) {
  const declaration = node.type === 'Declaration' ? node : around.declaration;
  const siblings = (declaration && around.block?.children.toArray()) || [];
  if (declaration && hasFallback(declaration, siblings)) return [];
  const prefixes = declaration ? prefixesGiven(declaration, siblings) : [];
  return featuresOf(node, around).flatMap((name) => complaintAbout(name, floor, prefixes) ?? []);
}

/** Returns a list of `{ message, offset }`. */
export function cssFaults(text) {
  const faults = [];
  const tree = parse(text, {
    context: contextOf(text),
    positions: true,
    parseCustomProperty: true,
    // What cannot be read cannot be checked, so it must not pass.
    onParseError: ({ message, offset }) =>
      faults.push({ message: `Cannot read this CSS: ${message}.`, offset }),
  });

  const floors = [FLOOR];
  const isSupports = (node) => node?.type === 'Atrule' && node.name === 'supports';
  walk(tree, {
    enter(node) {
      if (node.type === 'AtrulePrelude' && isSupports(this.atrule)) return walk.skip;
      for (const message of complaintsAbout(node, this, floors.at(-1))) {
        faults.push({ message, offset: node.loc.start.offset });
      }
      if (isSupports(node)) floors.push(raiseFloor(floors.at(-1), testedBy(node)));
    },
    leave(node) {
      if (isSupports(node)) floors.pop();
    },
  });
  return faults;
}
