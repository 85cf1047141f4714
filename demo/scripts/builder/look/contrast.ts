import { contrast } from './colour-maths.js';
import { BUILT_IN, type Colours, PALETTES, THEMES, type Theme, coloursShown } from './palettes.js';

const TEXT_CONTRAST = 4.5;
const SHAPE_CONTRAST = 3;
/** The widget's quieter texts have this share of the text's colour, and the rest is background. */
const MUTED_SHARE = 0.74;
const PLAINEST = ['#000000', '#ffffff'];

/** What is drawn on what. */
interface Part {
  name: string;
  ground: string;
  /** How much of the colour is left where it is faintest. */
  share?: number;
  needs: number;
  warning: string;
}

const TEXTS: Part[] = [
  {
    name: '--peg-text',
    share: MUTED_SHARE,
    warning: 'The text is hard to read on the background.',
  },
  { name: '--peg-accent', warning: 'The buttons are hard to read on the background.' },
].map((part) => ({ ...part, ground: '--peg-surface', needs: TEXT_CONTRAST }));
const SHAPES: Part[] = [
  { name: '--peg-marble', warning: 'The pegs are hard to see on the board.' },
  { name: '--peg-selected', warning: 'The selected peg is hard to see on the board.' },
  { name: '--peg-mark', warning: 'The marks are hard to see on the board.' },
].map((part) => ({ ...part, ground: '--peg-board', needs: SHAPE_CONTRAST }));

function standsOut({ name, ground, share, needs }: Part, colours: Colours): boolean {
  return contrast(colours[name], colours[ground], share) >= needs;
}

/** A sentence for each colour that is lost against what lies behind it. */
export function contrastWarnings(colours: Colours): string[] {
  return [...TEXTS, ...SHAPES]
    .filter((part) => !standsOut(part, colours))
    .map(({ warning }) => warning);
}

/** Replacements for text colours that the background hides. One's own choice is never replaced. */
export function readableTexts(look: string, theme: Theme, chosen: Colours): Colours {
  const replacements: Colours = {};
  for (const part of TEXTS) {
    const { name, ground } = part;
    // In the flat look the buttons follow the text, so a new text may have mended them already.
    const colours = coloursShown(look, theme, { ...chosen, ...replacements });
    const plainest = PLAINEST.slice().sort(
      (a, b) => contrast(b, colours[ground]) - contrast(a, colours[ground]),
    );
    if (standsOut(part, colours) || !isReadyMade(name, colours[name])) continue;
    const offers = THEMES.map((theme) => coloursShown(look, theme)[name]);
    replacements[name] =
      offers.find((offer) => standsOut(part, { ...colours, [name]: offer })) ?? plainest[0];
  }
  return replacements;
}

function isReadyMade(name: string, colour: string): boolean {
  const sets = [
    ...Object.values(BUILT_IN),
    ...THEMES.map((theme) => coloursShown('flat', theme)),
    ...Object.values(PALETTES).map(({ colours }) => colours),
  ];
  return PLAINEST.includes(colour) || sets.some((colours) => colours[name] === colour);
}
