import { transform } from 'esbuild';
import { COMPILING } from './typescript.js';

/** A rollup plugin for files where Terser's few percent are not worth its seconds. */
export function quickMinifier() {
  return {
    name: 'quick-minifier',
    async renderChunk(text) {
      // The semicolon ends any script that a page's tools have joined on before this one.
      const { code, map } = await transform(text, { ...COMPILING, minify: true, banner: ';' });
      return { code, map };
    },
  };
}
