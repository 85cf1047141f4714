import { readdirSync } from 'node:fs';
import { basename } from 'node:path';

/** The names of a folder's own TypeScript files, without those of its subfolders. */
export const modulesIn = (folder) =>
  readdirSync(folder)
    .filter((file) => file.endsWith('.ts'))
    .map((file) => basename(file, '.ts'));
