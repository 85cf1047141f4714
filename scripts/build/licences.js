import { readFileSync } from 'node:fs';

/** The libraries whose code is in the scripts. */
const LIBRARIES = ['lit', 'fflate', 'lean-qr', '@scure/base'];

const licencesOf = (libraries) =>
  libraries
    .map((name) => `${name}:\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8').trim()}`)
    .join('\n\n');

/** The comment at the top of a script. It is empty if that includes no library. */
export function noticeFor(isIncluded) {
  const licences = licencesOf(LIBRARIES.filter(isIncluded));
  return (
    licences && `/*! peg-solitaire-element: MIT. It includes these libraries.\n\n${licences}\n*/`
  );
}

/** A rollup plugin that writes them beside the modules. */
export function emitLicences() {
  return {
    name: 'emit-licences',
    generateBundle() {
      this.emitFile({
        type: 'asset',
        fileName: 'licences.txt',
        source: `${licencesOf(LIBRARIES)}\n`,
      });
    },
  };
}
