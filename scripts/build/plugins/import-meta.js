// Rollup plugins that fill in what `src/platform/import-meta.d.ts` declares.
import { rollup } from 'rollup';
import { minifier } from './minifier.js';
import { typeScript } from './typescript.js';

const IS_WORKER = { code: 'import.meta.workerSource' };

/**
 * For classic scripts, which make a worker from the text of their own chunks. As an entry, a
 * worker's module shares no chunk with code that needs a page.
 */
export function metaOfScripts({ isSingleFile }) {
  const workers = new Map();
  return {
    name: 'import-meta',
    transform: {
      filter: IS_WORKER,
      handler(_, id) {
        workers.set(id, this.emitFile({ type: 'chunk', id, preserveSignature: 'allow-extension' }));
      },
    },
    resolveImportMeta(property, { moduleId, chunkId }) {
      if (property === 'isSingleFile') return `${isSingleFile}`;
      const file = this.getFileName(workers.get(moduleId));
      if (!isSingleFile && file !== chunkId) this.error(`${moduleId} needs a part of its own.`);
      return `require.workerSource('./${file}')`;
    },
  };
}

/** For the ES modules. They carry a worker as text, which a site's own bundler leaves alone. */
export function metaOfModules() {
  const workers = new Map();
  return {
    name: 'import-meta',
    transform: {
      filter: IS_WORKER,
      async handler(_, id) {
        workers.set(id, await workerText(id));
      },
    },
    resolveImportMeta: (property, { moduleId }) =>
      property === 'isSingleFile' ? 'false' : JSON.stringify(workers.get(moduleId)),
  };
}

async function workerText(input) {
  const plugins = [typeScript(), { name: 'no-meta', resolveImportMeta: () => 'undefined' }];
  const bundle = await rollup({ input, plugins });
  const { output } = await bundle.generate({
    format: 'iife',
    name: 'worker',
    plugins: [minifier()],
  });
  await bundle.close();
  return `${output[0].code}worker.runner.serve()`;
}
