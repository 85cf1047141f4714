import { type CSSResult, unsafeCSS } from 'lit';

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
