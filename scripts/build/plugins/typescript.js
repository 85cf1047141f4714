import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { transform } from 'esbuild';
import { oncePerText } from './once-per-text.js';

/** How TypeScript becomes JavaScript, for the bundles and for the tests. `tsc` only checks it. */
export const COMPILING = {
  target: 'es2022',
  charset: 'utf8',
  sourcemap: true,
  tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true, useDefineForClassFields: true } },
};

const compile = oncePerText(async (text, id) => {
  const { code, map } = await transform(text, { ...COMPILING, loader: 'ts', sourcefile: id });
  return { code, map };
});

/** A rollup plugin that reads TypeScript, in which an import names `x.js` and means `x.ts`. */
export function typeScript() {
  return {
    name: 'typescript',
    resolveId(id, importer) {
      if (!id.startsWith('.') || !importer) return null;
      const source = resolve(dirname(importer), id.replace(/\.js$/, '.ts'));
      return existsSync(source) ? source : null;
    },
    transform: { filter: { id: /\.ts$/ }, handler: compile },
  };
}
