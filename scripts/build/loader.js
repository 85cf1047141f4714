// The loader, and the parts that it fetches. Rollup cuts the parts: one begins at each element,
// at each `import()` and at each worker.
//
// Parts name one another with no hash, so a change to one renames no other. Only the loader and
// the linker know the files, and they know those of one build.
import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { rollup } from 'rollup';
import { LANGUAGES } from './languages.js';
import { noticeFor } from './licences.js';
import { ENTRIES } from './manifest.js';
import { asciiOnly } from './plugins/ascii-only.js';
import { emitTypes } from './plugins/emit-types.js';
import { mapComment, safeMapComment } from './plugins/map-comment.js';
import { minifierProof } from './plugins/minifier-proof.js';
import { minifier } from './plugins/minifier.js';
import { typeScript } from './plugins/typescript.js';
import { virtualFacts } from './plugins/virtual-facts.js';
import { needsOf, partOf, programOutput, programPlugins } from './programs.js';

const OUTPUT = {
  ...programOutput((part) => `self.pegSolitaireParts.${part} =`),
  dir: 'dist/parts',
};

const objectOf = (list, entryOf) => Object.fromEntries(list.map(entryOf));

/** A file that holds a library's code also holds its licence. */
function noticeOf({ moduleIds }) {
  return noticeFor((library) => moduleIds.some((id) => id.includes(`node_modules/${library}`)));
}

/** A chunk's file, without its ending. */
function fileOf({ fileName, code }) {
  return `${partOf(fileName)}-${createHash('sha256').update(code).digest('hex').slice(0, 6)}`;
}

/** A part that shares no code with the others. */
async function partAlone(input, ...plugins) {
  const bundle = await rollup({ input, plugins: [typeScript(), plugins, minifier(), asciiOnly()] });
  const { output } = await bundle.generate(OUTPUT);
  await bundle.close();
  return output[0];
}

async function writeLoader(facts) {
  const bundle = await rollup({
    input: 'src/entries/loader.ts',
    plugins: [
      typeScript(),
      virtualFacts('virtual:loader-facts', () => facts),
      minifier(),
      minifierProof(),
      asciiOnly(),
      safeMapComment(),
      emitTypes('peg-solitaire-loader', `import './types/entries/loader.js';`),
    ],
  });
  await bundle.write({ file: 'dist/peg-solitaire-loader.js', format: 'iife' });
  await bundle.close();
}

/**
 * What a first board needs is cut by hand into a few large parts, which compress better. `rules` and
 * `making` also run in workers. `base` is what the teaser shares with the game or with all the
 * elements that hold one, `owner` the rest of what those share, and `series` what a daily has
 * in common with its teaser.
 */
function firstPartOf(id, { getModuleInfo }) {
  const isIn = (file) => importsOf(resolve(file), getModuleInfo).has(id);
  const [inGame, inTeaser, inDaily, inWorkers, inMaking] = [
    'entries/game',
    'entries/teaser',
    'entries/daily',
    'platform/worker/solver',
    'platform/worker/boards',
  ].map((module) => isIn(`src/${module}.ts`));
  if (inGame && inWorkers) return 'rules';
  if (inGame) return inTeaser ? 'base' : 'game';
  if (inMaking) return inWorkers ? 'making' : undefined;
  if (ENTRIES.every(({ holdsGame, file }) => !holdsGame || isIn(file)))
    return inTeaser ? 'base' : 'owner';
  return inTeaser && inDaily ? 'series' : undefined;
}

/** A module and all that it imports at once, directly or not. */
function importsOf(id, getModuleInfo) {
  const all = new Set([id]);
  for (const one of all) for (const imported of getModuleInfo(one).importedIds) all.add(imported);
  return all;
}

/** A rollup plugin that gives each part its hash, and writes the linker and the loader. */
function nameParts() {
  return {
    name: 'name-parts',
    async generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
      const filesOf = (chunk) => needsOf(chunk, chunks).map(fileOf);
      const late = new Set(chunks.flatMap(({ dynamicImports }) => dynamicImports));
      const FILES = objectOf(
        chunks.filter(
          ({ fileName, code }) => late.has(fileName) || code.includes('.workerSource('),
        ),
        (chunk) => [`./${chunk.fileName}`, filesOf(chunk)],
      );
      const [linker, ...languages] = await Promise.all([
        partAlone(
          'src/hosts/loader/linker.ts',
          virtualFacts('virtual:part-facts', () => ({ FILES })),
        ),
        ...LANGUAGES.map((language) => partAlone(`src/locales/${language}.ts`)),
      ]);
      await writeLoader({
        ELEMENTS: objectOf(ENTRIES, ({ tag, name }) => [tag, filesOf(bundle[`${name}.js`])]),
        LINKER: fileOf(linker),
        LANGUAGES: objectOf(languages, (chunk) => [chunk.name, fileOf(chunk)]),
      });

      for (const fileName in bundle) delete bundle[fileName];
      for (const chunk of [...chunks, linker, ...languages]) {
        const fileName = `${fileOf(chunk)}.js`;
        this.emitFile({ type: 'asset', fileName, source: chunk.code + mapComment(fileName) });
        this.emitFile({ type: 'asset', fileName: `${fileName}.map`, source: `${chunk.map}` });
      }
    },
  };
}

export const loaderAndParts = {
  input: objectOf(ENTRIES, ({ name, file }) => [name, file]),
  preserveEntrySignatures: false,
  plugins: [programPlugins({ isSingleFile: false }), minifier(noticeOf), asciiOnly(), nameParts()],
  output: { ...OUTPUT, manualChunks: firstPartOf },
};
