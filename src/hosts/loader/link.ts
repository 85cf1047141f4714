/** A part is a chunk of CommonJS inside one function. */
export type Program = (exports: object, require: Require) => void;
export type Programs = Record<string, Program>;

/** Gives a part's exports, by a path such as `./menu.js`. The build turns imports into calls of it. */
export interface Require {
  (path: string): object;
  /** Stands for `import()`. */
  later?(path: string): Promise<object>;
  /** Stands for `import.meta.workerSource`. */
  workerSource?(path: string): string;
}

/** Runs each part once, on first need. Its text also runs in workers, so it uses nothing outside. */
export function link(programs: Programs): Require {
  const exportsByPath = new Map<string, object>();
  return function require(path: string): object {
    if (!exportsByPath.has(path)) {
      const exports = {};
      programs[path.slice('./'.length, -'.js'.length)](exports, require);
      exportsByPath.set(path, exports);
    }
    return exportsByPath.get(path)!;
  };
}

/** A worker is made from the text of the page's own parts, so that its code is shipped once. */
export function workerSource(programs: Programs, parts: string[], path: string): string {
  const texts = parts.map((part) => `"${part}":${programs[part]}`);
  return `(${link})({${texts}})("${path}").runner.serve()`;
}
