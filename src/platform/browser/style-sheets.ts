/** A constructed sheet belongs to one document, and throws in any other. */
const sheetsByDocument = new WeakMap<Document, Map<string, CSSStyleSheet>>();
const styleElements = new WeakMap<Document | ShadowRoot, HTMLStyleElement>();

/**
 * Gives a root its styles, and returns a function that takes them off. Constructed sheets pass any
 * security policy. Safari before 16.4 has none, and gets a `<style>`.
 */
export function addStyles(root: Document | ShadowRoot, css: string): () => void {
  const page = root.ownerDocument ?? (root as Document);
  if (!root.adoptedStyleSheets || !page.defaultView) {
    const style = styleElements.get(root) ?? page.createElement('style');
    styleElements.set(root, style);
    style.textContent = css;
    (root === page ? page.head : root).prepend(style);
    return () => style.remove();
  }
  const sheet = sheetFor(page, css);
  const others = (): CSSStyleSheet[] => root.adoptedStyleSheets.filter((one) => one !== sheet);
  root.adoptedStyleSheets = [...others(), sheet];
  return () => (root.adoptedStyleSheets = others());
}

function sheetFor(page: Document, css: string): CSSStyleSheet {
  const sheets = sheetsByDocument.get(page) ?? new Map<string, CSSStyleSheet>();
  sheetsByDocument.set(page, sheets);
  if (!sheets.has(css)) {
    const sheet = new page.defaultView!.CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  return sheets.get(css)!;
}
