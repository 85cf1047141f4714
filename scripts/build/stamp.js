import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Holds the time at which the last whole build began. */
export const STAMP = '.build/stamp';

const FOLDERS = ['src', 'demo', 'scripts/build'];
const FILES = [
  'package.json',
  'package-lock.json',
  'custom-elements.json',
  'rollup.config.mjs',
  'tsconfig.json',
  'tsconfig.types.json',
  'scripts/build.js',
];

/** Whether nothing that the build reads has changed since. A folder changes when it loses a file. */
export function isBuilt() {
  if (![STAMP, 'dist', 'site'].every(existsSync)) return false;
  const builtAt = Number(readFileSync(STAMP, 'utf8'));
  const inside = (folder) =>
    readdirSync(folder, { recursive: true }).map((file) => join(folder, file));
  return [...FILES, ...FOLDERS, ...FOLDERS.flatMap(inside)].every(
    (path) => statSync(path).mtimeMs < builtAt,
  );
}
