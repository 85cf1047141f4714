import { addressOf } from '../address.js';

const FRAME_WIDTH = 560;
/** Room for a square board and what lies under it. */
const FRAME_HEIGHT = 760;
const FRAME_STYLE = 'max-width: 100%; border: 0';
const ENTITIES = {
  '&': '&amp;',
  '"': '&quot;',
  '<': '&lt;',
  '>': '&gt;',
  '[': '&#91;',
  ']': '&#93;',
  '\\': '&#92;',
};

/** Brackets would end a shortcode, and WordPress reads backslashes in one as escapes. */
const escape = (text) => `${text}`.replace(/[&"<>[\]\\]/g, (character) => ENTITIES[character]);

const written = (attributes) =>
  Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${escape(value)}"`)
    .join('');

const scriptTag = (file) => `<script${written({ src: addressOf(file) })}></script>`;

/** Each way to publish a game, as text to copy. `colours` are keyed by their CSS properties. */
export function snippetsFor({ lang, ...attributes }, colours) {
  const language = lang ? { lang } : {};
  const declarations = Object.entries(colours).map(([name, colour]) => `${name}: ${colour};`);
  const hasColours = declarations.length > 0;
  const style = hasColours ? { style: declarations.join(' ') } : {};
  const query = { ...attributes, ...language, ...colours };
  const frame = {
    src: addressOf('embed.html', query),
    title: 'Peg solitaire',
    width: FRAME_WIDTH,
    height: FRAME_HEIGHT,
    style: FRAME_STYLE,
  };
  return {
    tag: [
      scriptTag('peg-solitaire.min.js'),
      ...(lang ? [scriptTag(`locales/${lang}.js`)] : []),
      `<peg-solitaire${written({ ...attributes, ...language, ...style })}></peg-solitaire>`,
    ].join('\n'),
    shortcode: `[peg_solitaire${written(attributes)}]`,
    rule: hasColours ? `peg-solitaire {\n  ${declarations.join('\n  ')}\n}` : '',
    iframe: `<iframe${written(frame)}></iframe>`,
    link: addressOf('./', query),
  };
}
