import { css } from 'lit';
import {
  FOR_SHAPES,
  blackOrWhiteOn,
  over,
  standingOut,
  suiting,
  workedOut,
} from '../platform/ui/colour-rules.js';
import { themed } from '../platform/ui/styles.js';

const palette = themed({
  wood: ['#e3bd88', '#765236'],
  // Translucent, so that a hole is a shade of any plate.
  pit: ['#33110033', '#00000094'],
  outline: ['#6b4a26', '#dcbd94'],
  marble: ['#0b4f75', '#9adcf0'],
  held: ['#b5330f', '#ffc24b'],
  ink: ['#3d2208', '#fff3dc'],
  paper: ['#fffaf0', '#2a1a0c'],
  good: ['#14662e', '#8fe3a4'],
  bad: ['#a51d1d', '#ffa69b'],
});
const flatPalette = themed(
  {
    wood: ['#f0e9dd', '#302c27'],
    outline: ['#877f70', '#8c8477'],
    held: ['#d1420f', '#ff8347'],
    paper: ['#fff', '#1a1816'],
  },
  '.frame.flat',
);

/** The contrast of ink whose colour the page has left open. */
const BOLD = 10;
const onOwnPlate = (colour: string, ratio: number): string =>
  standingOut(colour, 'var(--own-wood)', ratio);
const shapeOnPlate = (colour: string): string => standingOut(colour, 'var(--wood)', FOR_SHAPES);

/** On a plate of the page's own, the colours that it has not set are made to suit that. */
const ownPlate = workedOut('.frame', {
  'own-board': over('var(--peg-board)', 'var(--surface)'),
  'own-wood': 'var(--own-board)',
  'own-outline': onOwnPlate('var(--default-outline)', FOR_SHAPES),
  'own-marble': shapeOnPlate(suiting('var(--own-wood)', 0.41, 0.85, '.08 235')),
  'own-held': shapeOnPlate(suiting('var(--own-wood)', 0.51, 0.78, '.15 45')),
  'own-ink': onOwnPlate('var(--default-ink)', BOLD),
  'own-good': onOwnPlate('var(--default-good)', FOR_SHAPES),
  'own-bad': onOwnPlate('var(--default-bad)', FOR_SHAPES),
  'own-paper': blackOrWhiteOn('var(--peg-mark, var(--own-ink))'),
  'own-on-held': blackOrWhiteOn('var(--peg-selected, var(--own-held))'),
});

/** A flat peg has no outline or shading to show it, so even the page's own colours must stand out. */
const ownFlatPlate = workedOut('.frame.flat', {
  'own-wood': 'var(--own-board, color-mix(in srgb, var(--own-surface) 91%, var(--text)))',
  'bold-text': onOwnPlate('var(--text)', BOLD),
  'own-ink': shapeOnPlate('var(--peg-mark, var(--bold-text, var(--own-text)))'),
  'own-marble': shapeOnPlate('var(--peg-marble, var(--bold-text, var(--own-text)))'),
  'suited-held': suiting('var(--own-wood)', 0.57, 0.74, '.17 42'),
  'own-held': shapeOnPlate('var(--peg-selected, var(--peg-accent, var(--suited-held)))'),
  'own-dot': shapeOnPlate('var(--peg-hole)'),
  'own-paper': blackOrWhiteOn('var(--own-ink)'),
  'own-on-held': blackOrWhiteOn('var(--own-held)'),
});

const colourStyles = css`
  .frame {
    --wood: var(--own-wood, var(--peg-board, var(--default-wood)));
    --pit: var(--peg-hole, var(--default-pit));
    --outline: var(--peg-mark, var(--own-outline, var(--default-outline)));
    --marble: var(--peg-marble, var(--own-marble, var(--default-marble)));
    --held: var(--peg-selected, var(--own-held, var(--default-held)));
    --on-held: var(--own-on-held, var(--default-paper));
    --ink: var(--peg-mark, var(--own-ink, var(--default-ink)));
    --paper: var(--own-paper, var(--default-paper));
    --good: var(--own-good, var(--default-good));
    --bad: var(--own-bad, var(--default-bad));
  }
  .frame.flat {
    --outline: var(--own-dot, var(--peg-hole, var(--own-outline, var(--default-outline))));
    --marble: var(--own-marble, var(--peg-marble, var(--text)));
    --held: var(--own-held, var(--peg-selected, var(--peg-accent, var(--default-held))));
    --ink: var(--own-ink, var(--peg-mark, var(--text)));
  }

  @media (forced-colors: active) {
    .frame.frame.frame {
      --good: CanvasText;
      --bad: CanvasText;
      --outline: CanvasText;
      --wood: Canvas;
      --pit: Canvas;
      --marble: CanvasText;
      --held: Highlight;
      --on-held: Canvas;
      --ink: CanvasText;
      --muted: CanvasText;
      --paper: Canvas;
    }
  }
`;

export const boardColours = [palette, flatPalette, ownPlate, ownFlatPlate, colourStyles];
