import type { Colours } from './palettes.js';

/** The buttons are not here: their text is black or white, whichever shows. */
const PARTS: [name: string, ground: string, needs: number, fault: string][] = [
  ['--peg-text', '--peg-surface', 4.5, 'The text is hard to read on the background'],
  ['--peg-marble', '--peg-board', 3, 'The pegs are hard to see on the board'],
  ['--peg-selected', '--peg-board', 3, 'The selected peg is hard to see on the board'],
  ['--peg-mark', '--peg-board', 3, 'The marks are hard to see on the board'],
];

function luminance(hex: string): number {
  const [red, green, blue] = [1, 3, 5]
    .map((at) => parseInt(hex.slice(at, at + 2), 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** As WCAG 2 defines it. */
function contrast(colour: string, ground: string): number {
  const ratio = (luminance(colour) + 0.05) / (luminance(ground) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** A sentence for each colour that is lost on what lies behind it, and what the widget does then. */
export function contrastWarnings(chosen: Colours, drawn: Colours): string[] {
  return PARTS.flatMap(([name, ground, needs, fault]) => {
    const shows = (colour: string): boolean => contrast(colour, drawn[ground]) >= needs;
    if (!shows(drawn[name])) return `${fault}.`;
    if (!chosen[name] || shows(chosen[name])) return [];
    const shade = luminance(drawn[name]) > luminance(chosen[name]) ? 'lighter' : 'darker';
    return `${fault}, so a ${shade} shade is used.`;
  });
}
