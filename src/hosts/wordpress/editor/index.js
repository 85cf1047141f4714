// Registers a block for each element. The build joins this folder into the plugin's editor.js.
/* global wp, pegSolitairePlugin */
import { BLOCKS } from 'virtual:block-facts';
import { Preview } from './preview.js';
import { Sidebar } from './sidebar.js';
import { fromStored, toStored } from './stored-settings.js';
import { Fragment, __, h } from './wp.js';

/** What follows a block's description. */
const USUAL_ADVICE = __('To play it yourself, preview the page.', 'peg-solitaire');
const ADVICE = {
  'peg-solitaire-teaser': __('Give it the same settings as your daily.', 'peg-solitaire'),
  'peg-solitaire-sheet': __(
    'Set it up here; the form on the sheet is for visitors.',
    'peg-solitaire',
  ),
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
  const { title, description, holdsGame } = BLOCKS[tag];
  wp.blocks.registerBlockType(element.block, {
    apiVersion: 3,
    title,
    description: `${description} ${ADVICE[tag] ?? USUAL_ADVICE}`,
    category: 'widgets',
    icon: ICON,
    keywords: [__('game', 'peg-solitaire'), __('puzzle', 'peg-solitaire')],
    example: {},
    edit: editorFor({ tag, holdsGame, ...element }),
    save: () => null,
  });
}
