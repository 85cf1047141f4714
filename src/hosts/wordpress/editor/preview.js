// The real element, drawn in the editor's canvas.
/* global pegSolitairePlugin */
import { isPlainColor } from './colors.js';
import { h, useEffect, useRef } from './wp.js';

const documentsWithScripts = new WeakSet();

/** The canvas may be an iframe, and each window has its own registry of elements. */
function loadScriptsInto(canvas) {
  if (documentsWithScripts.has(canvas)) return;
  documentsWithScripts.add(canvas);
  canvas.head.append(
    Object.assign(canvas.createElement('script'), { src: pegSolitairePlugin.loader }),
  );
}

function showSettings(widget, { attributes, colors }, settings) {
  // A preview must not resume, or write over, a game that the author has played on the site.
  const shown = { ...settings, storage: 'none' };
  for (const name of attributes) {
    if (shown[name] === undefined) widget.removeAttribute(name);
    else widget.setAttribute(name, shown[name]);
  }
  for (const [name, property] of Object.entries(colors)) {
    widget.style.setProperty(property, isPlainColor(settings[name]) ? settings[name] : '');
  }
}

export function Preview({ element, settings }) {
  const widget = useRef();
  useEffect(() => {
    loadScriptsInto(widget.current.ownerDocument);
    // Clicks and keys belong to the editor, which selects, moves and deletes the block with them.
    widget.current.setAttribute('inert', '');
  }, []);
  // Not as props, which some versions of React set as attributes and others as properties.
  useEffect(() => showSettings(widget.current, element, settings));

  return h(
    'div',
    { style: { display: 'flex', justifyContent: 'center', pointerEvents: 'none' } },
    h(element.tag, { ref: widget, lang: pegSolitairePlugin.language }),
  );
}
