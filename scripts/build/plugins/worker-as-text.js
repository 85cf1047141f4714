import { rollup } from 'rollup';
import { minifier } from './minifier.js';
import { typeScript } from './typescript.js';

export const WORKER = 'src/entries/worker.ts';
const ID = '\0worker-source';

/**
 * A rollup plugin that supplies `WORKER_SOURCE` to the ES modules. They carry their worker as
 * text, which a page's own bundler leaves alone.
 */
export function workerAsText() {
  return {
    name: 'worker-as-text',
    transform(code, id) {
      if (id === ID || !code.includes('WORKER_SOURCE')) return null;
      // At the end, the import moves no line that the source map points to.
      return { code: `${code}\nimport { WORKER_SOURCE } from ${JSON.stringify(ID)};`, map: null };
    },
    resolveId: (id) => (id === ID ? ID : null),
    async load(id) {
      if (id !== ID) return null;
      const bundle = await rollup({ input: WORKER, plugins: [typeScript()] });
      const { output } = await bundle.generate({
        format: 'iife',
        name: 'worker',
        plugins: [minifier()],
      });
      await bundle.close();
      for (const file of bundle.watchFiles) this.addWatchFile(file);
      const program = `${output[0].code}worker.serve()`;
      return {
        code: `export const WORKER_SOURCE = ${JSON.stringify(program)};`,
        map: { mappings: '' },
      };
    },
  };
}
