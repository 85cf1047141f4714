import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { oncePerText } from './once-per-text.js';

const HAS_TEMPLATE = /(html|svg|css)`/i;

/** 15.4, a byte for each number. Without a target, the CSS minifier writes newer syntax. */
const OLDEST_SAFARI = 0x0f0400;

const { transform } = minifyLiterals({
  exclude: '**/node_modules/**',
  failOnError: true,
  options: {
    minifyOptions: {
      // An `svg` template has no `<svg>` around it to tell the minifier that `/>` ends an element.
      keepClosingSlash: true,
      // `title=""` and `lang=""` mean something.
      removeEmptyAttributes: false,
      minifyCSS: { targets: { safari: OLDEST_SAFARI } },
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
