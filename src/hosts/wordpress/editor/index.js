// Registers a block for each element. The build joins this folder into the plugin's editor.js.
/* global wp, pegSolitairePlugin */
import { Preview } from './preview.js';
import { Sidebar } from './sidebar.js';
import { fromStored, toStored } from './stored-settings.js';
import { Fragment, __, h } from './wp.js';

const DESCRIPTIONS = {
  'peg-solitaire': {
    title: __('Peg solitaire', 'peg-solitaire'),
    description: __(
      'A game for your visitors. To play it yourself, preview the page.',
      'peg-solitaire',
    ),
  },
  'peg-solitaire-daily': {
    title: __('Daily peg solitaire', 'peg-solitaire'),
    description: __(
      'A new puzzle each day, with a streak and an archive. To play it yourself, preview the page.',
      'peg-solitaire',
    ),
  },
  'peg-solitaire-course': {
    title: __('Peg solitaire course', 'peg-solitaire'),
    description: __(
      'Lessons from the first jump to the full board, or your own puzzles as levels. To play it yourself, preview the page.',
      'peg-solitaire',
    ),
  },
  'peg-solitaire-teaser': {
    title: __('Peg solitaire teaser', 'peg-solitaire'),
    description: __(
      'A small card for a front page or a sidebar, which links to your daily. Give it the same settings.',
      'peg-solitaire',
    ),
  },
  'peg-solitaire-sheet': {
    title: __('Peg solitaire sheet', 'peg-solitaire'),
    description: __(
      'Challenges to play or print. Set them up here; the form on the sheet is for visitors.',
      'peg-solitaire',
    ),
  },
};

/** Five pegs in a cross. */
const ICON = h(
  'svg',
  { viewBox: '0 0 24 24' },
  ...[
    [12, 5],
    [5, 12],
    [12, 12],
    [19, 12],
    [12, 19],
  ].map(([cx, cy]) => h('circle', { cx, cy, r: 2.75 })),
);

function editorFor(element) {
  return function Edit({ attributes, setAttributes, clientId }) {
    const registry = wp.data.useRegistry();
    const settings = fromStored(attributes.settings);
    function change(name, value) {
      // Read afresh, because "Reset all" changes several colours between two redraws.
      const latest = registry.select('core/block-editor').getBlockAttributes(clientId);
      setAttributes({ settings: toStored({ ...fromStored(latest.settings), [name]: value }) });
    }
    return h(
      Fragment,
      null,
      h(Sidebar, { element, settings, change }),
      h('div', wp.blockEditor.useBlockProps(), h(Preview, { element, settings })),
    );
  };
}

for (const [tag, element] of Object.entries(pegSolitairePlugin.elements)) {
  wp.blocks.registerBlockType(element.block, {
    apiVersion: 3,
    ...(DESCRIPTIONS[tag] ?? { title: `P${tag.slice(1).replaceAll('-', ' ')}` }),
    category: 'widgets',
    icon: ICON,
    keywords: [__('game', 'peg-solitaire'), __('puzzle', 'peg-solitaire')],
    example: {},
    edit: editorFor({ tag, ...element }),
    save: () => null,
  });
}
