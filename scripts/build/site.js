// Completes `site`, a folder that can be hosted as it is. Rollup has put the demo's scripts there.
import { cpSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';

const scriptsAndMaps = readdirSync('dist').filter((name) => name.includes('.min.js'));

cpSync('demo', 'site', { recursive: true, filter: (path) => basename(path) !== 'scripts' });
cpSync('LICENSE', 'site/licence.txt');
cpSync('node_modules/lit/LICENSE', 'site/lit-licence.txt');
cpSync('node_modules/papaparse/LICENSE', 'site/papaparse-licence.txt');
for (const name of [...scriptsAndMaps, 'locales', 'peg-solitaire-wordpress.zip']) {
  cpSync(`dist/${name}`, `site/${name}`, {
    recursive: true,
    filter: (path) => !path.endsWith('.d.ts'),
  });
}
