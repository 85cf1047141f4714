import { minify } from '@swc/core';

/**
 * A rollup plugin that minifies a classic script, and puts a notice before it.
 * SWC's result is as small as Terser's, in a twentieth of the time.
 */
export function minifier(noticeOf = () => '') {
  return {
    name: 'minifier',
    renderChunk(code, chunk) {
      // The semicolon ends any script that a page's tools have joined on before this one.
      const format = { comments: false, preamble: `;${noticeOf(chunk)}` };
      return minify(code, { ecma: 2022, module: false, sourceMap: true, format });
    },
  };
}
