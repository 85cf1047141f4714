import { type CSSResult, css, unsafeCSS } from 'lit';
import { FOR_TEXT, blackOrWhiteOn, over, standingOut, suiting, workedOut } from './colour-rules.js';

type Palette = Record<string, [light: string, dark: string]>;

/**
 * Sets each colour as `--default-NAME` for the frame's theme. `light-dark()` follows the page as it
 * changes. Where that is missing, the element works the theme out and sets the class itself.
 */
export function themed(palette: Palette, frame = '.frame'): CSSResult {
  const declare = (pick: (light: string, dark: string) => string): string =>
    Object.entries(palette)
      .map(([name, [light, dark]]) => `--default-${name}:${pick(light, dark)};`)
      .join('');
  const light = declare((colour) => colour);
  const dark = declare((_, colour) => colour);
  const either = declare((one, other) => `light-dark(${one},${other})`);
  return unsafeCSS(
    `${frame}{${light}}` +
      `@media screen{${frame}.dark{${dark}}}` +
      `@supports (color:light-dark(#000,#fff)){${frame}.auto{${either}}}`,
  );
}

const palette = themed({
  surface: ['#fbf7f0', '#211d1a'],
  text: ['#33291f', '#f1e9dd'],
  accent: ['#0d5a7c', '#8fd3ea'],
});
const flatPalette = themed(
  { surface: ['#fffdf9', '#1a1816'], text: ['#211f1b', '#f3eee5'] },
  '.frame.flat',
);

const textOnSurface = (colour: string): string => standingOut(colour, 'var(--surface)', FOR_TEXT);

/** Each `--own-NAME` is set only if the page has set a colour that it depends on. */
const ownColours = workedOut('.frame', {
  // What shows through a surface cannot be read. The page's text colour tells, or else the theme.
  behind: suiting('var(--peg-text, var(--page-text))', 0.22, 1, '0 0'),
  'own-surface': over('var(--peg-surface)', 'var(--behind, var(--default-surface))'),
  'suited-text': suiting('var(--own-surface)', 0.26, 0.95, '0 0'),
  'suited-accent': suiting('var(--own-surface)', 0.44, 0.83, '.08 230'),
  'own-text': textOnSurface('var(--peg-text, var(--suited-text))'),
  'own-muted': textOnSurface('rgb(from var(--own-text) r g b/.74)'),
  'own-accent': textOnSurface('var(--peg-accent, var(--suited-accent))'),
  // A main button keeps the page's very colour, and its text gives way.
  'own-button': over('var(--peg-accent)', 'var(--surface)'),
  'on-own-button': blackOrWhiteOn('var(--own-button)'),
});

/** The surface and controls that both elements share. */
const surfaceStyles = css`
  :host {
    display: block;
  }
  :host([hidden]) {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }

  /* Whatever the page sets on the host would be inherited, so it is reset one level down. That
     also brings back the visitor's own font size, whatever the page has made of its rem. */
  .reset {
    all: initial;
    display: block;
    /* The text falls back on this where the page's surface is a picture, and not a colour. */
    color: var(--peg-text);
    color-scheme: inherit;
    visibility: inherit;
    pointer-events: inherit;
  }
  .frame {
    /* Always solid, so that it can hide what lies under it. */
    --surface: var(--own-surface, var(--peg-surface, var(--default-surface)));
    --text: var(--own-text, var(--peg-text, var(--default-text)));
    --accent: var(--own-accent, var(--peg-accent, var(--default-accent)));
    --muted: var(--text);
    /* A translucent grey suits any surface. */
    --line: rgb(128 120 112 / 30%);
    --wash: rgb(128 120 112 / 11%);
    padding: min(2%, 12px);
    border: 1px solid var(--line);
    border-radius: var(--peg-radius, 18px);
    background: var(--peg-surface, var(--default-surface));
    color: var(--text);
    font: 0.9375em/1.4 var(--peg-font, system-ui, sans-serif);
    overflow-wrap: break-word;
    -webkit-tap-highlight-color: transparent;
  }
  @supports (color: color-mix(in srgb, red, blue)) {
    .frame {
      --muted: var(--own-muted, color-mix(in srgb, var(--text) 74%, var(--surface)));
    }
  }
  .blank {
    visibility: hidden;
  }
  .light {
    color-scheme: light;
  }
  .dark {
    color-scheme: dark;
  }

  p,
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  /* A text that has no translation must not be jumbled on a page that runs the other way. */
  :is(p, h2, h3, dt, label),
  .status > span,
  [part='button'] > span {
    unicode-bidi: plaintext;
  }

  button,
  input,
  select,
  textarea {
    min-width: 0;
    max-width: 100%;
    min-height: 44px;
    margin: 0;
    padding: 6px 12px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--wash);
    color: var(--text);
    font: inherit;
  }
  button {
    font-weight: 500;
    cursor: pointer;
    touch-action: manipulation;
  }
  .primary {
    border-color: var(--accent);
    background: var(--own-button, var(--accent));
    color: var(--on-own-button, var(--surface));
  }
  .link,
  .icon {
    border-color: transparent;
    background: none;
  }
  .link {
    min-height: 36px;
    padding: 0 6px;
    text-decoration: underline;
    text-decoration-color: var(--accent);
    text-underline-offset: 3px;
  }
  .icon {
    position: relative;
    flex: none;
    width: 40px;
    padding: 0;
    border-radius: 50%;
  }
  [part='button'] > svg {
    display: block;
    width: 22px;
    margin-inline: auto;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .icon > span,
  .spoken {
    position: absolute;
    top: 0;
    left: 0;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    contain: strict;
    white-space: pre;
  }
  [aria-disabled],
  .off {
    opacity: 0.45;
    cursor: default;
  }
  @media (hover: hover) {
    [part='button']:hover:not([aria-disabled], .link) {
      border-color: var(--accent);
    }
  }
  :focus-visible {
    outline: 3px solid var(--accent);
    outline-offset: 1px;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
  }
  .error {
    padding: 16px;
    font-weight: 500;
  }

  @media print {
    .frame {
      --text: #000;
      --own-muted: initial;
      border: 0;
      background: none;
      color-scheme: light;
    }
    .controls {
      display: none !important;
    }
  }
`;

export const baseStyles = [palette, flatPalette, ownColours, surfaceStyles];
