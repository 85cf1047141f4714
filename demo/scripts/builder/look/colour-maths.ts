// Measures of colours written as `#rrggbb`.

const channels = (hex: string): number[] =>
  [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255);
const linear = (value: number): number =>
  value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
const weighed = (values: number[], weights: number[]): number =>
  values.reduce((sum, value, i) => sum + value * weights[i], 0);

/** As WCAG 2 defines it. */
const luminance = (rgb: number[]): number => weighed(rgb.map(linear), [0.2126, 0.7152, 0.0722]);

/** WCAG 2's ratio. `share` is how much of the colour is left where it is mixed with its ground. */
export function contrast(colour: string, ground: string, share = 1): number {
  const behind = channels(ground);
  const inFront = channels(colour).map((value, i) => share * value + (1 - share) * behind[i]);
  const ratio = (luminance(inFront) + 0.05) / (luminance(behind) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** The `l` of CSS's `oklch()`. */
export function lightness(colour: string): number {
  const rgb = channels(colour).map(linear);
  const cones = [
    [0.4122214708, 0.5363325363, 0.0514459929],
    [0.2119034982, 0.6806995451, 0.1073969566],
    [0.0883024619, 0.2817188376, 0.6299787005],
  ].map((weights) => Math.cbrt(weighed(rgb, weights)));
  return weighed(cones, [0.2104542553, 0.793617785, -0.0040720468]);
}
