import { lightness } from './colour-maths.js';

/** As `#rrggbb`, by their CSS properties. */
export type Colours = Record<string, string>;

export const THEMES = ['light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

export interface Palette {
  /** Empty to follow the page. */
  theme: Theme | '';
  colours: Colours;
}

/** What the widget uses in its wooden look when it is given no colours. */
export const BUILT_IN: Record<Theme, Colours> = {
  light: {
    '--peg-board': '#e3bd88',
    '--peg-marble': '#0b4f75',
    '--peg-selected': '#b5330f',
    '--peg-mark': '#3d2208',
    '--peg-surface': '#fbf7f0',
    '--peg-text': '#33291f',
    '--peg-accent': '#0d5a7c',
  },
  dark: {
    '--peg-board': '#765236',
    '--peg-marble': '#9adcf0',
    '--peg-selected': '#ffc24b',
    '--peg-mark': '#fff3dc',
    '--peg-surface': '#211d1a',
    '--peg-text': '#f1e9dd',
    '--peg-accent': '#8fd3ea',
  },
};

/** The flat look has only these of its own. */
const FLAT: Record<Theme, Colours> = {
  light: { '--peg-surface': '#ffffff', '--peg-text': '#161616' },
  dark: { '--peg-surface': '#161616', '--peg-text': '#f2f2f2' },
};

/** The flat look draws in white on a chosen plate that is darker than this, and else in black. */
const DARK_PLATE = 0.6;

const blackOrWhiteOn = (plate: string): string =>
  lightness(plate) < DARK_PLATE ? '#ffffff' : '#000000';

/** Every colour that the widget draws with, when it is given the `chosen` ones. */
export function coloursShown(look: string, theme: Theme, chosen: Colours = {}): Colours {
  if (look !== 'flat') return { ...BUILT_IN[theme], ...chosen };
  const colours = { ...FLAT[theme], ...chosen };
  const text = colours['--peg-text'];
  const accent = colours['--peg-accent'] ?? text;
  const onPlate = chosen['--peg-board'] ? blackOrWhiteOn(chosen['--peg-board']) : undefined;
  return {
    '--peg-board': colours['--peg-surface'],
    '--peg-marble': onPlate ?? text,
    '--peg-selected': onPlate ?? accent,
    '--peg-mark': onPlate ?? text,
    '--peg-accent': accent,
    ...colours,
  };
}

export const PALETTES: Record<string, Palette> = {
  wood: { theme: '', colours: {} },
  meadow: {
    theme: 'light',
    colours: {
      '--peg-board': '#cfdfb4',
      '--peg-marble': '#1f5c3a',
      '--peg-selected': '#a8380f',
      '--peg-mark': '#1d3018',
      '--peg-surface': '#f7faf1',
      '--peg-text': '#1f2b1c',
      '--peg-accent': '#1f5c3a',
    },
  },
  berry: {
    theme: 'light',
    colours: {
      '--peg-board': '#f0cfcb',
      '--peg-marble': '#861b47',
      '--peg-selected': '#14508c',
      '--peg-mark': '#40101f',
      '--peg-surface': '#fff8f7',
      '--peg-text': '#3a1c24',
      '--peg-accent': '#861b47',
    },
  },
  slate: {
    theme: 'dark',
    colours: {
      '--peg-board': '#3f4c5e',
      '--peg-marble': '#ffc65c',
      '--peg-selected': '#8fe3ff',
      '--peg-mark': '#f2f6fb',
      '--peg-surface': '#171c24',
      '--peg-text': '#e8edf4',
      '--peg-accent': '#ffc65c',
    },
  },
};
