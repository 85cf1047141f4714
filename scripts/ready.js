// Installs and builds, each only where it is needed. It runs first in a fresh clone, so it can
// import no package.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { isBuilt } from './build/stamp.js';

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const isInstalled = Object.keys({ ...dependencies, ...devDependencies }).every((name) =>
  existsSync(`node_modules/${name}`),
);

if (!isInstalled) {
  const command = existsSync('node_modules') ? 'install' : 'ci';
  execSync(`npm ${command} --include=dev`, { stdio: 'inherit' });
}
if (!isBuilt()) await import('./build.js');
