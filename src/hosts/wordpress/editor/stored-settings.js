// A block stores its values with entities, as a shortcode does. Otherwise WordPress would strip
// what looks like a tag from an author's seed, and lose every setting after a final backslash.
/* global wp */

const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '\\': '&#092;' };

export function toStored(settings) {
  return mapValues(settings, (text) => text.replace(/[&<>\\]/g, (found) => ENTITIES[found]));
}

export function fromStored(stored = {}) {
  return mapValues(stored, (value) => wp.htmlEntities.decodeEntities(String(value)));
}

/** Leaves out what is `undefined`, which stands for the default. */
function mapValues(settings, convert) {
  const present = Object.entries(settings).filter(([, value]) => value !== undefined);
  return Object.fromEntries(present.map(([name, value]) => [name, convert(value)]));
}
