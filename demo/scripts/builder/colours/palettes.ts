/** By their CSS properties. */
export type Colours = Record<string, string>;

export interface Palette {
  /** Empty to follow the page. */
  theme: string;
  colours: Colours;
}

export const PALETTES: Record<string, Palette> = {
  Standard: { theme: '', colours: {} },
  Meadow: {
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
  Berry: {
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
  Slate: {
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
