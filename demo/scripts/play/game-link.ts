import { addressOf } from '../../../src/hosts/embed/address.js';

const field = document.querySelector('#link');
const note = document.querySelector('#link-note');

/** Fills in "Link to this game". `settings` name the puzzle. */
export function showLink(settings, jumps) {
  const replay = jumps.map(({ from, to }) => `${from}-${to}`).join(',');
  field.value = addressOf('./', replay ? { ...settings, replay } : settings);
  note.textContent = describe(jumps);
}

function describe({ length }) {
  if (!length) return 'Once you have jumped, the link carries your jumps too.';
  const jumps = length === 1 ? 'your jump' : `your ${length} jumps`;
  return `It opens this puzzle with ${jumps}, to step through.`;
}
