/**
 * CSS that works colours out from those that a page has set, and so follows the page with no script.
 * A formula that names an unset property is itself unset, and `var()` then takes its fallback.
 */
import { type CSSResult, unsafeCSS } from 'lit';

/** WCAG 2 asks 4.5:1 of text. The rest allows for the grey wash of a button. */
export const FOR_TEXT = 5.2;
/** WCAG 2 asks 3:1 of a shape. The rest allows for rounding. */
export const FOR_SHAPES = 3.1;

/** The solid colour that is seen where a `colour`, which may be translucent, lies on a `ground`. */
export function over(colour: string, ground: string): string {
  // A mix weighs each colour by its alpha, so these odds give the colour its true share.
  const weighed = `rgb(from ${colour} r g b/calc(alpha/(1.00001 - alpha)/999))`;
  return `rgb(from color-mix(in srgb,${weighed} 99.9%,${ground}) r g b/1)`;
}

/** The `colour` on a solid `ground`, made just as much lighter or darker as the `ratio` needs. */
export function standingOut(colour: string, ground: string, ratio: number): string {
  // A formula reads one colour only, so the ground's luminance, `y`, is brought in as its alpha.
  const front = `color(from ${over(colour, ground)} xyz x y z/none)`;
  const back = `color(from ${ground} xyz none none none/calc((y + .05)/1.05))`;
  const darker = `(alpha*1.05/${ratio} - .05)`;
  const lighter = `(alpha*1.05*${ratio} - .05)`;
  // Positive if the colour is light enough already, or is lost on a ground that white suits best.
  const side = `min(y - ${darker},max(y - ${lighter},.218 - alpha))`;
  const wanted = `clamp(min(y,${darker}),${side}*1e6,max(y,${lighter}))`;
  const aimed = `color(from color-mix(in xyz,${front},${back}) xyz x y z/${wanted})`;
  // Black or white is mixed in until the luminance is the wanted one, which is now the alpha.
  const kept = 'min(alpha/(y + 1e-6),(1 - alpha)/(1.0001 - y))';
  const axis = (name: string, ofWhite: number): string =>
    `calc((${name} - y*${ofWhite})*${kept} + alpha*${ofWhite})`;
  return `color(from ${aimed} xyz ${axis('x', 0.9505)} alpha ${axis('z', 1.089)}/1)`;
}

/** An `oklch()` colour with one lightness for a light `ground`, and another for a dark one. */
export function suiting(
  ground: string,
  onLight: number,
  onDark: number,
  chromaAndHue: string,
): string {
  return `oklch(from ${ground} clamp(${onLight},(.6 - l)*99,${onDark}) ${chromaAndHue}/1)`;
}

/** One of the two has at least 4.5:1 on any solid `ground`. */
export function blackOrWhiteOn(ground: string): string {
  const axis = (ofWhite: number): string => `clamp(0,(.179 - y)*1e6,${ofWhite})`;
  return `color(from ${ground} xyz ${axis(0.9505)} ${axis(1)} ${axis(1.089)}/1)`;
}

/** Sets each formula as `--NAME`, in browsers that can work them out. */
export function workedOut(selector: string, formulas: Record<string, string>): CSSResult {
  const declarations = Object.entries(formulas).map(([name, formula]) => `--${name}:${formula};`);
  const needed = 'color:color(from light-dark(red,red) xyz x y z/calc(y + .05))';
  return unsafeCSS(`@supports (${needed}){${selector}{${declarations.join('')}}}`);
}
