import { minify } from '@swc/core';

/**
 * A rollup plugin that minifies a classic script, and puts `notice` before it.
 * SWC's result is as small as Terser's, in a twentieth of the time.
 */
export function minifier(notice = '') {
  // The semicolon ends any script that a page's tools have joined on before this one.
  const format = { comments: false, preamble: `;${notice}` };
  return {
    name: 'minifier',
    renderChunk: (code) => minify(code, { ecma: 2022, module: false, sourceMap: true, format }),
  };
}
