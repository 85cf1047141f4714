// Installs and builds, each only where it is needed. It runs first in a fresh clone, so it can
// import no package.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { isBuilt } from './build/stamp.js';

if (!existsSync('node_modules')) execSync('npm ci --include=dev', { stdio: 'inherit' });
if (!isBuilt()) await import('./build.js');
