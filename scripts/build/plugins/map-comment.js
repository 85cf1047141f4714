/** The semicolon keeps the comment from swallowing whatever a page's tools put after the script. */
export const mapComment = (fileName) => `//# sourceMappingURL=${fileName}.map\n;\n`;

/** A rollup plugin that ends a classic script with that. */
export function safeMapComment() {
  return {
    name: 'safe-map-comment',
    outputOptions: (options) => ({ ...options, sourcemap: 'hidden' }),
    generateBundle(_, files) {
      for (const file of Object.values(files))
        if (file.type === 'chunk') file.code += mapComment(file.fileName);
    },
  };
}
