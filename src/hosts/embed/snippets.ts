import { COLOURS } from 'virtual:element-facts';
import { GAME, SHEET, type Tag, nameOf, tagOf } from './elements.js';
import { fullHeight } from './frame-height.js';
import { type Query, addressOf, omit, pick } from './query.js';

/** An element as an owner publishes it. */
export interface Embed {
  tag: Tag;
  attributes: Query;
  /** By CSS property. */
  style: Query;
}

/** A way to publish it. */
export type Form = 'tag' | 'shortcode' | 'iframe' | 'link';

/** The properties that a shortcode and an iframe carry beside the colours. */
export const SIZE = ['width', 'height'];
/** Keeps a box inside a narrow page. The plugin and the iframe add it by themselves. */
export const WITHIN_PAGE = { 'max-width': '100%' };

const FRAME_WIDTH = 560;
const SHEET_HEIGHT = 1020;
const SCHEMES: Query = { dark: 'dark', auto: 'light dark' };
/** What a browser shows if it cannot run the script. */
const FALLBACKS: Record<string, string> = {
  en: 'Peg solitaire needs JavaScript and a newer browser.',
  de: 'Solitär braucht JavaScript und einen neueren Browser.',
  es: 'El solitario necesita JavaScript y un navegador más reciente.',
  fr: 'Le solitaire nécessite JavaScript et un navigateur plus récent.',
  pt: 'O Resta um precisa de JavaScript e de um navegador mais recente.',
};
const TITLES: Record<string, string> = {
  en: 'Peg solitaire',
  de: 'Solitär',
  es: 'Solitario',
  fr: 'Solitaire',
  pt: 'Resta um',
};
const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '"': '&quot;',
  '<': '&lt;',
  '>': '&gt;',
  '[': '&#91;',
  ']': '&#93;',
  '\\': '&#92;',
};

/** Brackets would end a shortcode, and WordPress reads backslashes in one as escapes. */
const escape = (text: string): string =>
  text.replace(/[&"<>[\]\\]/g, (character) => ENTITIES[character]);

const written = (attributes: Query): string =>
  Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${escape(value)}"`)
    .join('');

/** A page that declares no charset misreads all but ASCII, and a misread seed is another puzzle. */
const inAscii = (markup: string): string =>
  markup.replace(/\P{ASCII}/gu, (character) => `&#${character.codePointAt(0)};`);

/** `--peg-marble` is `marble-color` in a shortcode. */
export const shortcodeName = (colour: string): string => `${colour.replace('--peg-', '')}-color`;

const scriptTag = (file: string, page: string): string =>
  `<script${written({ src: addressOf(file, {}, page) })}></script>`;

export const startTag = (name: string, attributes: Query): string =>
  inAscii(`<${name}${written(attributes)}>`);

export function elementTag({ tag, attributes, style }: Embed): string {
  const declarations = Object.entries(style).map(([name, value]) => `${name}: ${value};`);
  return startTag(tag, {
    ...attributes,
    ...(declarations.length && { style: declarations.join(' ') }),
  });
}

export function shortcodeOf({ tag, attributes, style }: Embed): string {
  const colours = Object.entries(pick(style, COLOURS)).map(([name, colour]) => [
    shortcodeName(name),
    colour,
  ]);
  const settings = { ...attributes, ...pick(style, SIZE), ...Object.fromEntries(colours) };
  return `[${tag.replaceAll('-', '_')}${written(settings)}]`;
}

/** The settings for the embed page's address. */
export function queryOf({ tag, attributes, style }: Embed): Query {
  return { ...(tag !== GAME && { element: nameOf(tag) }), ...attributes, ...pick(style, COLOURS) };
}

/** The attributes of its iframe, all but `src`. */
export function frameOf({ tag, attributes, style }: Embed): Query {
  // An attribute holds pixels or a percentage. Any other length must be in the style.
  const styled = SIZE.filter((side) => style[side] && !/^[\d.]+(px|%)?$/.test(style[side]));
  const { width = `${FRAME_WIDTH}`, height } = omit(style, styled);
  const usualHeight =
    tag === SHEET ? SHEET_HEIGHT : fullHeight(tag, attributes.controls, FRAME_WIDTH);
  return {
    title: TITLES[attributes.lang] ?? TITLES.en,
    width: width.replace(/px$/, ''),
    height: height?.replace(/px$/, '') ?? `${usualHeight}`,
    ...(style.height && { 'data-fit': 'none' }),
    // In a frame from another site, Share could only show its text, and Present only fill the frame.
    allow: `web-share; clipboard-write${tag === SHEET ? '; fullscreen' : ''}`,
    style: [
      ...styled.map((side) => `${side}: ${style[side]}`),
      'max-width: 100%; border: 0',
      // A frame is see-through only while its scheme is that of the page inside it.
      `color-scheme: ${SCHEMES[attributes.theme] ?? 'light'}`,
    ].join('; '),
  };
}

/** Each form as text to copy. `page` is the address of any page of the site that serves the scripts. */
export function snippetsOf(embed: Embed, page: string): Record<Form, string> {
  const fallback = inAscii(FALLBACKS[embed.attributes.lang] ?? FALLBACKS.en);
  const link = addressOf('embed.html', queryOf(embed), page);
  const frame = startTag('iframe', { src: link, ...frameOf(embed) });
  return {
    tag: `${scriptTag('peg-solitaire-loader.js', page)}\n${elementTag(embed)}${fallback}</${embed.tag}>`,
    shortcode: shortcodeOf(embed),
    // The script comes first, or on a slow line it misses the frame's report of its height.
    iframe: `${scriptTag('scripts/fit-frames.js', page)}\n${frame}</iframe>`,
    link,
  };
}

/** The same, for settings as an address holds them. */
export function snippetsFor(
  { element, ...attributes }: Query,
  style: Query,
  page: string,
): Record<Form, string> {
  return snippetsOf({ tag: tagOf(element), attributes, style }, page);
}
