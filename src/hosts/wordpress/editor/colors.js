// The sidebar's panel of colours.
/* global wp, pegSolitairePlugin */
import { __, h } from './wp.js';

const PLAIN_COLOR = new RegExp(pegSolitairePlugin.plainColor, 'i');

const LABELS = {
  'surface-color': __('Background', 'peg-solitaire'),
  'text-color': __('Text', 'peg-solitaire'),
  'accent-color': __('Main buttons', 'peg-solitaire'),
  'board-color': __('Board', 'peg-solitaire'),
  'hole-color': __('Holes', 'peg-solitaire'),
  'marble-color': __('Pegs', 'peg-solitaire'),
  'selected-color': __('Selected peg', 'peg-solitaire'),
  'mark-color': __('Marks', 'peg-solitaire'),
};

/** Whether the server will let it through. */
export const isPlainColor = (color = '') => PLAIN_COLOR.test(color);

export function ColorPanel({ element, settings, change }) {
  const palette = wp.data.useSelect(
    (select) => select('core/block-editor').getSettings().colors,
    [],
  );
  return h(wp.blockEditor.PanelColorSettings, {
    title: __('Colours', 'peg-solitaire'),
    // Some themes fill their palette with `var()`, which the server would drop.
    colors: (palette ?? []).filter(({ color }) => isPlainColor(color)),
    __experimentalIsRenderedInSidebar: true,
    colorSettings: Object.keys(element.colors).map((name) => ({
      label: LABELS[name] ?? name,
      value: settings[name],
      onChange: (color) => change(name, color),
    })),
  });
}
