// A classic script that holds elements, Lit and the workers, made in two passes.
//
// The first splits the code into functions: one for all that the workers import, and one for the
// rest, with every `import()` inlined. A worker is made from the text of the first, so the search
// is shipped only once. The second pass joins and minifies them.
import { basename, dirname, resolve } from 'node:path';
import { rollup } from 'rollup';
import { noticeFor } from './licences.js';
import { ENTRIES } from './manifest.js';
import { asciiOnly } from './plugins/ascii-only.js';
import { emitTypes } from './plugins/emit-types.js';
import { safeMapComment } from './plugins/map-comment.js';
import { minifier } from './plugins/minifier.js';
import { minifierProof } from './plugins/minifier-proof.js';
import { typeScript } from './plugins/typescript.js';
import { partOf, programOutput, programPlugins } from './programs.js';

const START = '\0start';

/** The rollup options for a script that runs `src/entries/<entry>.ts`. */
export function singleScript({ file, entry, isMinified = true }) {
  const forRelease = [
    minifier(() => noticeFor(() => true)),
    minifierProof(),
    asciiOnly(),
    // The script exports nothing, but brings the types of the tags and events.
    emitTypes(basename(file, '.js'), `import './types/entries/${entry}.js';`),
  ];
  return {
    input: START,
    // The first pass has dropped what is unused.
    treeshake: false,
    plugins: [
      joinFunctions(entry, dirname(file), isMinified),
      typeScript(),
      isMinified && forRelease,
      safeMapComment(),
    ],
    output: { file, format: 'iife' },
  };
}

function startCode(entry, parts) {
  const tags = ENTRIES.filter(({ name }) => [name, 'index'].includes(entry)).map(({ tag }) => tag);
  const ofWorkers = parts.filter((part) => part !== 'page');
  return `
    import { link, workerSource } from ${JSON.stringify(resolve('src/hosts/loader/link.ts'))};
    ${parts.map((part) => `import ${part} from '${part}.js';`).join('')}

    if (!${JSON.stringify(tags)}.every((tag) => customElements.get(tag))) {
      const programs = { ${parts} };
      const require = link(programs);
      require.later = async (path) => require(path);
      require.workerSource = (path) => workerSource(programs, ${JSON.stringify(ofWorkers)}, path);
      require('./page.js');
    }`;
}

/** A rollup plugin that runs the first pass, and offers its chunks as modules to the second. */
function joinFunctions(entry, folder, isMinified) {
  let chunks;
  // The chunks' maps name their sources relative to the script's folder.
  const idOf = (fileName) => resolve(folder, fileName);
  return {
    name: 'join-functions',
    async buildStart() {
      const { output, watchFiles } = await splitIntoFunctions(entry, folder, isMinified);
      for (const file of watchFiles) this.addWatchFile(file);
      chunks = output.filter(({ type }) => type === 'chunk');
    },
    resolveId: (id) => (id === START ? START : idOf(id)),
    load(id) {
      if (id === START)
        return startCode(
          entry,
          chunks.map(({ fileName }) => partOf(fileName)),
        );
      const chunk = chunks.find(({ fileName }) => idOf(fileName) === id);
      return chunk && { code: chunk.code, map: chunk.map };
    },
  };
}

async function splitIntoFunctions(entry, folder, isMinified) {
  const page = resolve(`src/entries/${entry}.ts`);
  const bundle = await rollup({
    input: { page },
    preserveEntrySignatures: false,
    logLevel: 'silent',
    plugins: programPlugins({ isSingleFile: true, isMinified }),
  });
  let ofWorkers;
  const { output } = await bundle.generate({
    ...programOutput(() => 'export default'),
    dir: folder,
    manualChunks(id, { getModuleIds, getModuleInfo }) {
      if (!ofWorkers) {
        ofWorkers = new Set([...getModuleIds()].filter((one) => getModuleInfo(one).isEntry));
        ofWorkers.delete(page);
        for (const one of ofWorkers)
          for (const imported of getModuleInfo(one).importedIds) ofWorkers.add(imported);
      }
      return ofWorkers.has(id) ? 'shared' : 'page';
    },
  });
  await bundle.close();
  return { output, watchFiles: bundle.watchFiles };
}
