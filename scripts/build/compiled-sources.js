import { readFileSync } from 'node:fs';
import { resolve, sep } from 'node:path';

const COMPILED = resolve('.build') + sep;

/** A rollup plugin that loads `tsc`'s output with its maps, so that a bundle's map leads to `src`. */
export function compiledSources() {
  return {
    name: 'compiled-sources',
    load(id) {
      if (!id.startsWith(COMPILED)) return null;
      // Rollup watches only the files that it loads itself.
      this.addWatchFile(id);
      return {
        code: readFileSync(id, 'utf8').replace(/^\/\/# sourceMappingURL=.*/m, ''),
        map: readFileSync(`${id}.map`, 'utf8'),
      };
    },
  };
}
