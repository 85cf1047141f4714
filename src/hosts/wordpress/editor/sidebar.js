// A block's settings, in the editor's sidebar.
/* global wp */
import { ColorPanel } from './colors.js';
import { panelsOf } from './fields.js';
import { h } from './wp.js';

export function Sidebar({ element, settings, change }) {
  function controlFor([name, { control, appliesTo = () => true, ...props }]) {
    const value = settings[name];
    // A value that is set stays in view, so that a bad one can be mended.
    if (value === undefined && !appliesTo(settings)) return null;
    return h(control, { ...props, key: name, name, value, onChange: (to) => change(name, to) });
  }

  return h(
    wp.blockEditor.InspectorControls,
    null,
    panelsOf(element).map(({ title, fields, initialOpen = false }) =>
      h(wp.components.PanelBody, { key: title, title, initialOpen }, fields.map(controlFor)),
    ),
    h(ColorPanel, { element, settings, change }),
  );
}
