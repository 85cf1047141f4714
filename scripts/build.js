// Builds everything: `dist`, the demo in `site`, and `.build`, from which Node runs the source.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { rollup } from 'rollup';
import bundles from '../rollup.config.mjs';
import { elementFactsForNode } from './build/manifest.js';
import { completeSite } from './build/site.js';
import { STAMP } from './build/stamp.js';
import { COMPILING } from './build/plugins/typescript.js';
import { packPlugin } from './build/wordpress.js';

async function writeBundle(options) {
  const bundle = await rollup({ ...options, logLevel: 'silent' });
  await bundle.write(options.output);
  await bundle.close();
}

async function writeTypes() {
  const args = ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.types.json'];
  const [status] = await once(spawn(process.execPath, args, { stdio: 'inherit' }), 'exit');
  if (status !== 0) throw new Error('The types could not be written.');
}

function compileForNode() {
  const entryPoints = ['src/**/*.ts', 'demo/**/*.ts'];
  return build({
    ...COMPILING,
    entryPoints,
    outbase: '.',
    outdir: '.build',
    plugins: [elementFactsForNode],
    logLevel: 'error',
  });
}

/** Every text, for a site to translate. */
async function writeTemplate() {
  const { english } = await import('../.build/src/locales/en.js');
  writeFileSync('dist/locales/en.json', `${JSON.stringify(english, null, 2)}\n`);
}

const startedAt = Date.now();
for (const folder of ['dist', '.build', 'site']) rmSync(folder, { recursive: true, force: true });
await Promise.all([writeTypes(), compileForNode(), ...bundles.map(writeBundle)]);
await writeTemplate();
await packPlugin();
completeSite();
writeFileSync(STAMP, `${startedAt}`);
