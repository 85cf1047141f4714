/** What keeps an element's place until its code has come. */
import { addStyles } from '../../platform/browser/style-sheets.js';
import { TEASER_BOX, boxStyles } from '../../platform/ui/box.js';

const STYLES =
  ':host(:not([hidden])){display:block}' +
  '.reset{all:initial;display:block;color:inherit;color-scheme:inherit;visibility:inherit}' +
  '.frame{display:grid;gap:1em;place-content:center;place-items:center;padding:1em;' +
  'border-radius:18px;background:#8881;font-family:system-ui;text-align:center}' +
  'button{padding:.7em 1em;font:inherit}';

/** A sheet's height depends on its texts, so this is only near it. */
function sheetStyles(element: Element): string {
  const count = Number(element.getAttribute('count')) || 4;
  const rows = (across: number): string =>
    `(${Math.ceil(count / across)}*(${100 / across}% + 3.5em))`;
  const from = (width: number, across: number): string =>
    `max(${rows(across)},(${width}px - 100%)*99999)`;
  return (
    ':host{width:min(900px,100%)}.reset{position:relative}.frame{position:absolute;inset:0}' +
    `.room{padding-top:calc(24em + min(${rows(1)},${from(418, 2)},${from(826, 4)}))}`
  );
}

function sizeStyles(element: Element, kind: string): string {
  if (kind === 'sheet') return sheetStyles(element);
  return kind === 'teaser' ? TEASER_BOX : boxStyles(kind === 'game' ? kind : 'owner');
}

export class Placeholder {
  readonly #box = document.createElement('div');
  readonly #note = document.createElement('div');
  readonly #kind: string;
  readonly #root: ShadowRoot;
  readonly #removeStyles: () => void;

  constructor(element: Element, kind: string) {
    const root = element.attachShadow({ mode: 'open' });
    this.#root = root;
    this.#kind = kind;
    const room = document.createElement('div');
    room.className = 'room';
    this.#box.className = 'reset';
    this.#note.className = 'frame';
    this.#note.setAttribute('role', 'status');
    this.#box.append(room, this.#note);
    root.append(this.#box);
    this.#removeStyles = addStyles(root, STYLES + sizeStyles(element, kind));
  }

  show(...content: (Node | string)[]): void {
    this.#note.replaceChildren(...content);
  }

  /** A sheet is small until its challenges are made, so its height is held until `ready`. */
  remove(ready: Promise<void> | undefined): void {
    const height = this.#kind === 'sheet' && this.#box.offsetHeight;
    this.#box.remove();
    this.#removeStyles();
    if (height) ready?.then(addStyles(this.#root, `.frame{min-height:${height}px}`));
  }
}
