// The kinds of control in the sidebar. Each reports `undefined` for the default.
/* global wp */
import { Fragment, __, h, useState } from './wp.js';

const { SelectControl, TextControl, TextareaControl, ToggleControl } = wp.components;

/** The option that opens a field for a value of one's own. */
const OTHER = '…';

export function Text({ value = '', onChange, multiline, ...props }) {
  return h(multiline ? TextareaControl : TextControl, {
    ...props,
    value,
    onChange: (text) => onChange(text || undefined),
  });
}

/** `choices` has a label for each value. `other` describes the field for any other value. */
export function Choice({ name, label, help, choices, other, value = '', onChange }) {
  // Remembered, so that the field stays while it is empty or happens to spell a choice.
  const [choseOther, setChoseOther] = useState(false);
  const isListed = Object.keys(choices).includes(value);
  const showsOther = other && (choseOther || !isListed);
  const options = Object.entries(choices)
    .map(([value, label]) => ({ value, label }))
    // The default comes first, though an object lists keys that are numbers before it.
    .sort((a, b) => (b.value === '') - (a.value === ''));
  if (other) options.push({ value: OTHER, label: `${other.label}…` });
  else if (!isListed) options.push({ value, label: value });

  function choose(choice) {
    setChoseOther(choice === OTHER);
    onChange(choice === OTHER || choice === '' ? undefined : choice);
  }
  function type(text) {
    setChoseOther(true);
    onChange(text);
  }

  const selected = showsOther ? OTHER : value;
  return h(
    Fragment,
    null,
    h(SelectControl, { name, label, help, options, value: selected, onChange: choose }),
    showsOther && h(Text, { ...other, value, onChange: type }),
  );
}

/** An empty `daily` means today, so here the empty value is not the default. */
export function Daily({ label, help, value, onChange }) {
  const checked = value !== undefined;
  return h(
    Fragment,
    null,
    h(ToggleControl, { label, help, checked, onChange: (on) => onChange(on ? '' : undefined) }),
    checked &&
      h(TextControl, {
        type: 'date',
        label: __('Date', 'peg-solitaire'),
        help: __('Leave empty for a new puzzle each day.', 'peg-solitaire'),
        value,
        onChange,
      }),
  );
}
