import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { transform } from 'esbuild';

/** How TypeScript becomes JavaScript, for the bundles and for the tests. `tsc` only checks it. */
export const COMPILING = {
  target: 'es2022',
  charset: 'utf8',
  sourcemap: true,
  tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true, useDefineForClassFields: true } },
};

/** Several bundles hold the same modules, and a save changes few of them. */
const compiled = new Map();

/** A rollup plugin that reads TypeScript, in which an import names `x.js` and means `x.ts`. */
export function typeScript() {
  return {
    name: 'typescript',
    resolveId(id, importer) {
      if (!id.startsWith('.') || !importer) return null;
      const source = resolve(dirname(importer), id.replace(/\.js$/, '.ts'));
      return existsSync(source) ? source : null;
    },
    transform(code, id) {
      if (!id.endsWith('.ts')) return null;
      if (compiled.get(id)?.code !== code) {
        const result = transform(code, { ...COMPILING, loader: 'ts', sourcefile: id });
        compiled.set(id, { code, result });
      }
      return compiled.get(id).result.then(({ code, map }) => ({ code, map }));
    },
  };
}
