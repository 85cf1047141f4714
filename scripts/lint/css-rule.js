// An ESLint rule that holds style sheets, and Lit's `css` templates, to the oldest browsers.
import { cssFaults } from './css-faults.js';

/** Blanks stand for each `${…}`, so that every offset is still the source's. */
function templateText({ quasis, range: [start, end] }, source) {
  const characters = Array(end - start).fill(' ');
  for (const { range, tail } of quasis) {
    const textEnd = range[1] - (tail ? '`' : '${').length;
    for (let at = range[0] + 1; at < textEnd; at++) characters[at - start] = source[at];
  }
  return characters.join('');
}

export const cssRule = {
  meta: {
    type: 'problem',
    // The templates' tag, which a minifier renames.
    schema: [{ type: 'string' }],
    defaultOptions: ['css'],
  },
  create(context) {
    const { sourceCode, options } = context;
    function check(text, start) {
      for (const { message, offset } of cssFaults(text)) {
        context.report({ message, loc: sourceCode.getLocFromIndex(start + offset) });
      }
    }
    return {
      StyleSheet: () => check(sourceCode.text, 0),
      TaggedTemplateExpression({ tag, quasi }) {
        if (tag.name === options[0]) check(templateText(quasi, sourceCode.text), quasi.range[0]);
      },
    };
  },
};
