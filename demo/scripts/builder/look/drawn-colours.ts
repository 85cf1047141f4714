import { adoptStyles } from 'lit';
import { boardColours } from '../../../../src/board/colours.js';
import { baseStyles } from '../../../../src/platform/ui/styles.js';
import type { Colours, Theme } from './palettes.js';

/** What the widget draws with, for each CSS property that has a swatch. */
const DRAWN_WITH = {
  '--peg-board': 'var(--wood)',
  '--peg-marble': 'var(--marble)',
  '--peg-selected': 'var(--held)',
  '--peg-mark': 'var(--ink)',
  '--peg-surface': 'var(--surface)',
  '--peg-text': 'var(--text)',
  '--peg-accent': 'var(--own-button, var(--accent))',
};
export const SWATCHES = Object.keys(DRAWN_WITH);

/** Asks the widget's own styles, on a hidden frame, what they make of a choice of colours. */
export class DrawnColours {
  readonly #frame = document.createElement('div');
  readonly #canvas = document
    .createElement('canvas')
    .getContext('2d', { willReadFrequently: true })!;

  constructor() {
    const host = Object.assign(document.createElement('div'), { hidden: true });
    const root = document.body.appendChild(host).attachShadow({ mode: 'closed' });
    adoptStyles(root, [...baseStyles, ...boardColours]);
    root.append(this.#frame);
  }

  with(look: string, theme: Theme, chosen: Colours): Colours {
    const { style } = this.#frame;
    this.#frame.className = `frame ${theme} ${look}`;
    style.forcedColorAdjust = 'none';
    for (const name of SWATCHES) style.setProperty(name, chosen[name] ?? '');
    return Object.fromEntries(
      Object.entries(DRAWN_WITH).map(([name, colour]) => [name, this.#asHex(colour)]),
    );
  }

  /** A computed colour may be in any colour space. The pixel that it paints is in sRGB. */
  #asHex(colour: string): string {
    this.#frame.style.color = colour;
    this.#canvas.fillStyle = getComputedStyle(this.#frame).color;
    this.#canvas.fillRect(0, 0, 1, 1);
    const channels = [...this.#canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
  }
}
