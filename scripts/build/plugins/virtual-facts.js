/** The text of a module that exports each of the facts. */
export const moduleOf = (facts) =>
  Object.entries(facts)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join('\n');

/** A rollup plugin that makes such a module, named `id`. */
export function virtualFacts(id, readFacts) {
  return {
    name: 'virtual-facts',
    resolveId: (wanted) => (wanted === id ? `\0${id}` : null),
    load(wanted) {
      return wanted === `\0${id}` ? moduleOf(readFacts(this)) : null;
    },
  };
}
