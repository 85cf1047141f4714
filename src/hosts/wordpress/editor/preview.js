// The real element, drawn in the editor's canvas.
/* global pegSolitairePlugin */
import { isPlainColor } from './colors.js';
import { h, useEffect, useRef } from './wp.js';

const loaders = new WeakMap();

/** The canvas may be an iframe, and each window has its own registry of elements. */
function loaderOf(canvas) {
  if (!loaders.has(canvas)) {
    const script = Object.assign(canvas.createElement('script'), {
      src: pegSolitairePlugin.loader,
    });
    canvas.head.append(script);
    loaders.set(canvas, new Promise((resolve) => script.addEventListener('load', resolve)));
  }
  return loaders.get(canvas);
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
    const preview = widget.current;
    // The canvas scrolls by itself, so the loader cannot tell that a block is near. Asking fetches it.
    loaderOf(preview.ownerDocument).then(() => preview.ready);
    // Clicks and keys belong to the editor, which selects, moves and deletes the block with them.
    preview.setAttribute('inert', '');
  }, []);
  // Not as props, which some versions of React set as attributes and others as properties.
  useEffect(() => showSettings(widget.current, element, settings));

  return h(
    'div',
    { style: { display: 'flex', justifyContent: 'center', pointerEvents: 'none' } },
    h(element.tag, { ref: widget, lang: pegSolitairePlugin.language }),
  );
}
