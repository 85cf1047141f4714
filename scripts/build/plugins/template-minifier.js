import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { oncePerText } from './once-per-text.js';

const HAS_TEMPLATE = /(html|svg|css)`/i;

const { transform } = minifyLiterals({
  exclude: '**/node_modules/**',
  failOnError: true,
  options: {
    minifyOptions: {
      // An `svg` template has no `<svg>` around it to tell the minifier that `/>` ends an element.
      keepClosingSlash: true,
      // `title=""` and `lang=""` mean something.
      removeEmptyAttributes: false,
    },
  },
});
const minifyOnce = oncePerText(transform);

/** A rollup plugin that minifies Lit's templates. Its parser is slow, so it sees no more than it must. */
export function templateMinifier() {
  return {
    name: 'template-minifier',
    transform: { filter: { code: HAS_TEMPLATE }, handler: minifyOnce },
  };
}
