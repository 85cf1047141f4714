import MagicString from 'magic-string';

const CREATE_POLICY = /\w+\.createPolicy\("lit-html",\{.*?\}\)/;
const SHARED_POLICY = "globalThis[Symbol.for('peg-solitaire.lit-html-policy')]";

/**
 * A rollup plugin that lets the copies of Lit in our scripts share one Trusted Types policy.
 *
 * Under `trusted-types lit-html`, making that policy a second time throws. The full script would
 * then define nothing on a page that already has the game's script.
 */
export function sharedLitPolicy() {
  return {
    name: 'shared-lit-policy',
    transform(code, id) {
      if (!id.endsWith('lit-html.js')) return null;
      const shared = new MagicString(code).replace(CREATE_POLICY, `(${SHARED_POLICY} ??= $&)`);
      if (!shared.hasChanged()) this.error('Lit no longer makes its policy in the expected way.');
      return { code: shared.toString(), map: shared.generateMap({ hires: 'boundary' }) };
    },
  };
}
