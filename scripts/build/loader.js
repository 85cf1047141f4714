// The loader, and the parts that it fetches. A part is a chunk of CommonJS inside one function,
// which its file registers under its own name.
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { rollup } from 'rollup';
import { LANGUAGES, languageScripts } from './languages.js';
import { noticeFor } from './licences.js';
import { asciiOnly } from './plugins/ascii-only.js';
import { emitTypes } from './plugins/emit-types.js';
import { minifierProof } from './plugins/minifier-proof.js';
import { minifier } from './plugins/minifier.js';
import { sharedLitPolicy } from './plugins/shared-lit-policy.js';
import { templateMinifier } from './plugins/template-minifier.js';
import { typeScript } from './plugins/typescript.js';
import { virtualFacts } from './plugins/virtual-facts.js';
import { workerAsText } from './plugins/worker-as-text.js';

const PARTS = {
  boards: 'src/entries/late/boards.ts',
  game: 'src/entries/late/game.ts',
  daily: 'src/entries/late/daily.ts',
  course: 'src/entries/late/course.ts',
  sheet: 'src/entries/late/sheet.ts',
  teaser: 'src/entries/late/teaser.ts',
  solver: 'src/entries/parts/solver.ts',
  readers: 'src/entries/parts/readers.ts',
  menu: 'src/features/menu/menu.ts',
  editor: 'src/features/editor/editor.ts',
  review: 'src/features/review/review.ts',
  printing: 'src/features/print/printing.ts',
  transfer: 'src/features/transfer/transfer.ts',
};

/** The chunks that every part needs. */
const COMMON = ['boards', 'base'];

/** Each would cost more as a file of its own than it adds to the game's. */
const SMALL_AND_SHARED = [
  'src/core/work.ts',
  'src/platform/ui/problem.ts',
  'src/platform/element/lead-to.ts',
  'src/platform/browser/download.ts',
  'src/game/view/panel.ts',
  'src/game/view/rules-text.ts',
];

/** It changes whenever any part could. */
function versionOfSources() {
  const filesIn = (folder) =>
    readdirSync(folder, { recursive: true })
      .filter((file) => /\.[jt]s$/.test(file))
      .map((file) => `${folder}/${file}`)
      .sort();
  const hash = createHash('sha256');
  for (const file of [...filesIn('src'), ...filesIn('scripts/build'), 'package.json'])
    hash.update(readFileSync(file));
  return hash.digest('hex').slice(0, 8);
}

const VERSION = versionOfSources();
const partOf = (fileName) => fileName.replace(`-${VERSION}.js`, '');

/** A rollup plugin that writes the loader, once it is known what each part needs. */
function writeLoader() {
  return {
    name: 'write-loader',
    async writeBundle(_, files) {
      const needsOf = (file) => files[file].imports.flatMap((one) => [one, ...needsOf(one)]);
      const NEEDS = Object.fromEntries(
        Object.keys(PARTS).map((part) => [
          part,
          [...new Set(needsOf(`${part}-${VERSION}.js`))]
            .map(partOf)
            .filter((one) => !COMMON.includes(one)),
        ]),
      );
      const bundle = await rollup({
        input: 'src/entries/loader.ts',
        plugins: [
          typeScript(),
          virtualFacts('virtual:loader-facts', () => ({ VERSION, COMMON, NEEDS, LANGUAGES })),
          minifier(),
          minifierProof(),
          asciiOnly(),
          emitTypes('peg-solitaire-loader', `import './types/entries/loader.js';`),
        ],
      });
      await bundle.write({ file: 'dist/peg-solitaire-loader.js', format: 'iife', sourcemap: true });
      await bundle.close();
    },
  };
}

/** A file that holds a library's code also holds its licence. */
function noticeOf({ moduleIds }) {
  return noticeFor((library) => moduleIds.some((id) => id.includes(`node_modules/${library}`)));
}

/** A module and all that it imports, directly or not. */
function modulesOf(files, getModuleInfo) {
  const ids = new Set(files.map((file) => resolve(file)));
  for (const id of ids) for (const imported of getModuleInfo(id).importedIds) ids.add(imported);
  return ids;
}

let sharedChunks;

/** Nearly every part needs the game, so that is cut up only where the worker or the teaser needs less. */
function chunkOf(id, { getModuleInfo }) {
  sharedChunks ??= [[PARTS.boards], [PARTS.game, ...SMALL_AND_SHARED], [PARTS.teaser]].map(
    (files) => modulesOf(files, getModuleInfo),
  );
  const [boards, game, teaser] = sharedChunks;
  if (boards.has(id)) return 'boards';
  if (!game.has(id)) return undefined;
  return teaser.has(id) ? 'base' : 'game';
}

const parts = {
  input: PARTS,
  preserveEntrySignatures: 'allow-extension',
  plugins: [
    typeScript(),
    nodeResolve({ browser: true, ignoreSideEffectsForRoot: true }),
    templateMinifier(),
    sharedLitPolicy(),
    workerAsText(),
    minifier(noticeOf),
    asciiOnly(),
    writeLoader(),
  ],
  output: {
    dir: 'dist/parts',
    entryFileNames: `[name]-${VERSION}.js`,
    chunkFileNames: `[name]-${VERSION}.js`,
    format: 'cjs',
    strict: false,
    generatedCode: { preset: 'es2015', symbols: false },
    manualChunks: chunkOf,
    minifyInternalExports: true,
    sourcemap: true,
    banner: ({ fileName }) =>
      `(self.pegSolitaireParts ??= {})['${fileName}'] = function (exports, require, LOADER) {'use strict';`,
    footer: '};',
  },
};

export const loaderAndParts = [
  parts,
  ...languageScripts((language) => `dist/parts/${language}-${VERSION}.js`),
];
