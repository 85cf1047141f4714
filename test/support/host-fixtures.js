/** The six pegs of the cross. */
export const SHORT_PUZZLE = 'english:ooo/oxo/ooxxxoo/oooxooo/oooxooo/ooo/ooo:d4';

/** Too much for the quick look that a new puzzle gets, yet soon solved. */
export const SEARCHED_PUZZLE = 'european:xxx/oooox/xxoxoxx/xxxxoxx/xxxxoox/xxxxo/xxx';

/** The default budget does not decide this start, so a search of it runs for many seconds. */
export const ENDLESS_PUZZLE = 'wiegleb:xox/xxx/xxx/xxxxxxxxx/xxxxxxxxx/xxxxxxxxx/xxx/xxx/xxx:e1';

/** A shortest way to lose the central game: the fourth jump does it. */
export const LOST_AT_FOUR = 'd2-d4 d5-d3 b4-d4 d3-d5';

/** Refuses the worker, inline styles and any script from elsewhere. */
export const STRICT_POLICY = "default-src 'self'";
/** The least that lets the widget use its worker. */
export const WORKER_POLICY = "default-src 'none'; script-src 'self'; worker-src blob:";
export const TRUSTED_TYPES = "require-trusted-types-for 'script'; trusted-types lit-html";

export const SHEET = '<peg-solitaire-sheet seed="host" count="2"></peg-solitaire-sheet>';

export const game = (attributes = '', puzzle = SHORT_PUZZLE) =>
  `<peg-solitaire puzzle="${puzzle}" ${attributes}></peg-solitaire>`;

/** A whole page. `scripts` are addresses, loaded in order after the body's content. */
export function pageText({ body, scripts, head = '', root = 'lang="en"', probe = '/probe.js' }) {
  const script = (address) => `<script src="${address}"></script>`;
  return `<!doctype html><html ${root}><head><title>Host</title>
    <meta name="viewport" content="width=device-width">${script(probe)}${head}</head>
    <body>${body}${scripts.map(script).join('')}</body></html>`;
}

export const policyHeader = (policy) => (policy ? { 'Content-Security-Policy': policy } : {});
