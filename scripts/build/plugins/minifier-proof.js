import MagicString from 'magic-string';

/** An escape that is there already, or a character that a minifier may drop or misread. */
const ESCAPE_OR_FRAGILE = /\\.|[\s"'`/;]/gs;

function escapeFragile(text) {
  return text.replace(ESCAPE_OR_FRAGILE, (part) => {
    if (part.length > 1 && part !== '\\/') return part;
    return `\\x${part.at(-1).charCodeAt(0).toString(16).padStart(2, '0')}`;
  });
}

/**
 * A rollup plugin for scripts that a caching plugin minifies again. Those minifiers do not parse.
 * They take a nested template, and some regular expressions, for code, and drop the spaces in them.
 * Our own nests templates when it inlines a function, so the remedy belongs here and not in the source.
 */
export function minifierProof() {
  return {
    name: 'minifier-proof',
    renderChunk(code) {
      const escaped = new MagicString(code);
      for (const { start, end } of fragileTexts(this.parse(code), false)) {
        const text = code.slice(start, end);
        const safe = escapeFragile(text);
        if (safe !== text) escaped.update(start, end, safe);
      }
      if (!escaped.hasChanged()) return null;
      return { code: escaped.toString(), map: escaped.generateMap({ hires: 'boundary' }) };
    },
  };
}

function* fragileTexts(node, isInTemplate) {
  if (!node || typeof node !== 'object') return;
  if (node.regex) yield { start: node.start + 1, end: node.start + 1 + node.regex.pattern.length };
  const isTemplate = node.type === 'TemplateLiteral';
  if (isTemplate && isInTemplate) yield* node.quasis;
  for (const child of Object.values(node)) yield* fragileTexts(child, isInTemplate || isTemplate);
}
