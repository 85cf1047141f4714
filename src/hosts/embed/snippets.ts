import { addressOf } from './address.js';
import { SHEET, type Tag, tagOf } from './elements.js';
import { fullHeight } from './frame-height.js';
import type { Query } from './query.js';
import { sitePageFor } from './site-pages.js';

export type Snippets = Record<'tag' | 'shortcode' | 'iframe' | 'link', string>;

const FRAME_WIDTH = 560;
const SHEET_HEIGHT = 1020;
const FRAME_STYLE = 'max-width: 100%; border: 0';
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

const asShortcodeAttributes = (colours: Query): Query =>
  Object.fromEntries(Object.entries(colours).map(([name, value]) => [shortcodeName(name), value]));

/** The site's own pages are in English, and Sheets is the teacher's. Others get the element alone. */
function linkTo(tag: Tag, query: Query, page: string): string {
  const isForPupils = tag === SHEET && query.controls === 'play';
  if (isForPupils || (query.lang && query.lang !== 'en'))
    return addressOf('embed.html', query, page);
  return sitePageFor(query, page);
}

/**
 * Each way to publish a game, as text to copy. `colours` are keyed by their CSS properties, and
 * `page` is the address of any page of the site that serves the scripts.
 */
export function snippetsFor(
  { element, lang, ...attributes }: Query,
  colours: Query,
  page: string,
): Snippets {
  const scriptTag = (file: string): string =>
    `<script${written({ src: addressOf(file, {}, page) })}></script>`;
  const tag = tagOf(element);
  const language: Query = lang ? { lang } : {};
  const declarations = Object.entries(colours).map(([name, colour]) => `${name}: ${colour};`);
  const style: Query = declarations.length ? { style: declarations.join(' ') } : {};
  const query = { ...(element && { element }), ...attributes, ...language, ...colours };
  const frame = {
    src: addressOf('embed.html', query, page),
    title: TITLES[lang] ?? TITLES.en,
    width: `${FRAME_WIDTH}`,
    height: `${tag === SHEET ? SHEET_HEIGHT : fullHeight(tag, attributes.controls, FRAME_WIDTH)}`,
    // In a frame from another site, Share could only show its text, and Present only fill the frame.
    allow: `web-share; clipboard-write${tag === SHEET ? '; fullscreen' : ''}`,
    // A frame is see-through only while its scheme is that of the page inside it.
    style: `${FRAME_STYLE}; color-scheme: ${attributes.theme ?? 'light'}`,
  };
  const fallback = FALLBACKS[lang] ?? FALLBACKS.en;
  const tagLines = [
    scriptTag('peg-solitaire-loader.js'),
    `<${tag}${written({ ...attributes, ...language, ...style })}>${fallback}</${tag}>`,
  ];
  return {
    tag: inAscii(tagLines.join('\n')),
    shortcode: `[${tag.replaceAll('-', '_')}${written({ ...attributes, ...asShortcodeAttributes(colours) })}]`,
    // The script comes first, or on a slow line it misses the frame's report of its height.
    iframe: inAscii(`${scriptTag('scripts/fit-frames.js')}\n<iframe${written(frame)}></iframe>`),
    link: linkTo(tag, query, page),
  };
}
