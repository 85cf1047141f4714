/** The part that joins the others. It knows all of their files, so that the loader need not. */
import { FILES } from 'virtual:part-facts';
import { type Programs, type Require, link, workerSource } from './link.js';

const partOf = (file: string): string => file.split('-')[0];

export function linker(programs: Programs, fetchPart: (file: string) => Promise<void>): Require {
  const require = link(programs);
  require.later = (path) => Promise.all(FILES[path].map(fetchPart)).then(() => require(path));
  require.workerSource = (path) => workerSource(programs, FILES[path].map(partOf), path);
  return require;
}
