/** A rollup plugin that makes a module named `id`, which exports each of the facts. */
export function virtualFacts(id, readFacts) {
  return {
    name: 'virtual-facts',
    resolveId: (wanted) => (wanted === id ? `\0${id}` : null),
    load(wanted) {
      if (wanted !== `\0${id}`) return null;
      return Object.entries(readFacts(this))
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
        .join('\n');
    },
  };
}
