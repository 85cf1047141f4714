/** A rollup plugin that writes `<name>.d.ts` beside a script, which has no types from `tsc`. */
export function emitTypes(name, declarations) {
  return {
    name: 'emit-types',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: `${name}.d.ts`, source: `${declarations}\n` });
    },
  };
}
