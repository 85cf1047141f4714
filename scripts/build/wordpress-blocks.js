// What the plugin's editor knows of each block, from the manifest.
import { readElements } from './manifest.js';

const ID = 'virtual:block-facts';
const TITLES = { 'peg-solitaire-daily': 'Daily peg solitaire' };

const BLOCKS = readElements().map(({ tag, description, holdsGame }) => ({
  tag,
  title: TITLES[tag] ?? `P${tag.slice(1).replaceAll('-', ' ')}`,
  description,
  holdsGame,
}));

export const BLOCK_TEXTS = BLOCKS.flatMap(({ title, description }) => [title, description]);

/** Each text stands in a call of its own, where WordPress's translation tools look for it. */
const translated = (text) => `wp.i18n.__(${JSON.stringify(text)}, 'peg-solitaire')`;

const rows = BLOCKS.map(
  ({ tag, title, description, holdsGame }) => `  '${tag}': {
    title: ${translated(title)},
    description: ${translated(description)},
    holdsGame: ${holdsGame},
  },`,
);

/** A rollup plugin that makes the module `ID`, which exports `BLOCKS` by their tags. */
export const blockFacts = {
  name: 'block-facts',
  resolveId: (id) => (id === ID ? `\0${ID}` : null),
  load: (id) => (id === `\0${ID}` ? `export const BLOCKS = {\n${rows.join('\n')}\n};` : null),
};
