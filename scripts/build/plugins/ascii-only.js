import MagicString from 'magic-string';

const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/**
 * A rollup plugin that escapes all but ASCII, so that a page's encoding cannot garble the script.
 * The minifier's own option passes over tagged templates.
 */
export function asciiOnly() {
  return {
    name: 'ascii-only',
    renderChunk(code) {
      const escaped = new MagicString(code).replace(/[^\0-\x7f]/g, escape);
      if (!escaped.hasChanged()) return null;
      return { code: escaped.toString(), map: escaped.generateMap({ hires: 'boundary' }) };
    },
  };
}
