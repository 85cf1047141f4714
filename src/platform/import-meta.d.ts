// The build fills these in, in `scripts/build/plugins/import-meta.js`.
interface ImportMeta {
  /**
   * The text of a worker that runs this module, and then calls `serve` on its export `runner`.
   * Such a module cannot use the DOM or `import()`.
   */
  readonly workerSource: string;
  /** Whether every late part is in this file already. */
  readonly isSingleFile: boolean;
}
