import MagicString from 'magic-string';

const escape = (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`;

/**
 * A rollup plugin for scripts that a caching plugin minifies again. Those minifiers end a template
 * at its next backtick, so they take the text of a nested one for code, and drop its spaces. Terser
 * nests templates when it inlines a function, so the remedy belongs here and not in the source.
 */
export function escapeNestedTemplates() {
  return {
    name: 'escape-nested-templates',
    renderChunk(code) {
      const escaped = new MagicString(code);
      for (const { start, end } of nestedTexts(this.parse(code), false)) {
        // An escape that is there already stays as it is.
        const text = code.slice(start, end);
        const safe = text.replace(/\\.|[\s"'/;]/gs, (part) =>
          part.length > 1 ? part : escape(part),
        );
        if (safe !== text) escaped.update(start, end, safe);
      }
      if (!escaped.hasChanged()) return null;
      return { code: escaped.toString(), map: escaped.generateMap({ hires: 'boundary' }) };
    },
  };
}

function* nestedTexts(node, isInTemplate) {
  if (!node || typeof node !== 'object') return;
  const isTemplate = node.type === 'TemplateLiteral';
  if (isTemplate && isInTemplate) yield* node.quasis;
  for (const child of Object.values(node)) yield* nestedTexts(child, isInTemplate || isTemplate);
}
