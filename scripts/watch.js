// Serves the demo, and builds again whatever a saved file changes. Reload the page to see it.
import { spawnSync } from 'node:child_process';
import { watch } from 'rollup';
import ts from 'typescript';
import bundles from '../rollup.config.mjs';

/** One save can make `tsc` write several files. */
const SETTLE_MS = 200;
/** What is copied, not bundled. Rollup watches these too, so that builds never overlap. */
const COPIED = ['demo', 'src/hosts/wordpress'];

function watchTypeScript() {
  const options = { preserveWatchOutput: true };
  ts.createWatchProgram(ts.createWatchCompilerHost('tsconfig.json', options, ts.sys));
}

function watchBundles() {
  const copiedFiles = {
    name: 'copied-files',
    buildStart() {
      for (const folder of COPIED) this.addWatchFile(folder);
    },
  };
  // Any bundle can watch them, and the last is a small one.
  bundles.at(-1).plugins.push(copiedFiles);
  return watch(bundles.map((bundle) => ({ ...bundle, watch: { buildDelay: SETTLE_MS } })));
}

function packPluginAndSite() {
  return ['scripts/build/wordpress.js', 'scripts/build/site.js'].every(
    (script) => spawnSync(process.execPath, [script], { stdio: 'inherit' }).status === 0,
  );
}

// This compiles everything once before it returns, so rollup finds its input.
watchTypeScript();

let failed = false;
watchBundles().on('event', async ({ code, error, result }) => {
  await result?.close();
  if (code === 'START') failed = false;
  if (code === 'ERROR') {
    failed = true;
    console.error(error.message);
  }
  if (code === 'END' && !failed && packPluginAndSite()) {
    console.log('Built.');
    // A module runs once, so only the first build starts the server.
    await import('./serve.js');
  }
});
