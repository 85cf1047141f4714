// Asks the widget's own styles, on a hidden frame, what they make of a choice of colours.
import { adoptStyles } from 'lit';
import { boardColours } from '../../../../src/board/colours.js';
import { baseStyles } from '../../../../src/platform/ui/styles.js';
import { make } from '../../dom.js';
import type { Colours } from './palettes.js';

/** For each CSS property that has a swatch, its label and what the widget draws with. */
export const SWATCHES = {
  '--peg-board': ['Board', 'var(--wood)'],
  '--peg-marble': ['Pegs', 'var(--marble)'],
  '--peg-selected': ['Held', 'var(--held)'],
  '--peg-mark': ['Marks', 'var(--ink)'],
  '--peg-surface': ['Ground', 'var(--surface)'],
  '--peg-text': ['Text', 'var(--text)'],
  '--peg-accent': ['Buttons', 'var(--own-button, var(--accent))'],
};

const frame = make('div', {});
const canvas = make('canvas', {}).getContext('2d', { willReadFrequently: true })!;
const root = document.body
  .appendChild(make('div', { hidden: true }))
  .attachShadow({ mode: 'closed' });
adoptStyles(root, [...baseStyles, ...boardColours]);
root.append(frame);

/** Both as `#rrggbb`. The widget draws in another shade where the one that was chosen is lost. */
export function resolveColours(
  classes: string,
  colours: Colours,
): Record<'chosen' | 'drawn', Colours> {
  frame.className = `frame ${classes}`;
  frame.style.forcedColorAdjust = 'none';
  for (const name of Object.keys(SWATCHES)) frame.style.setProperty(name, colours[name] ?? '');
  const chosen = Object.entries(colours).map(([name, colour]) => [name, asHex(colour)]);
  const drawn = Object.entries(SWATCHES).map(([name, [, colour]]) => [name, asHex(colour)]);
  return { chosen: Object.fromEntries(chosen), drawn: Object.fromEntries(drawn) };
}

/** A computed colour may be in any colour space. The pixel that it paints is in sRGB. */
function asHex(colour: string): string {
  frame.style.color = colour;
  canvas.fillStyle = getComputedStyle(frame).color;
  canvas.fillRect(0, 0, 1, 1);
  const channels = [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}
