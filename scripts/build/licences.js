import { readFileSync } from 'node:fs';

/** The libraries whose code is in the scripts. */
const LIBRARIES = ['lit', 'fflate', 'lean-qr', '@scure/base'];

export const LICENCES = LIBRARIES.map(
  (name) => `${name}:\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8').trim()}`,
).join('\n\n');

/** A rollup plugin that writes them beside the modules. */
export function emitLicences() {
  return {
    name: 'emit-licences',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source: `${LICENCES}\n` });
    },
  };
}
