import type { Jump } from '../../../src/entries/index.js';
import { type Query, addressOf } from '../../../src/hosts/embed/query.js';
import { find } from '../dom.js';

const field = find<HTMLInputElement>('#link');
const note = find('#link-note');

/** Fills in "Link to this game". `settings` name the puzzle. */
export function showLink(settings: Query, jumps: Jump[]): void {
  const replay = jumps.map(({ from, to }) => `${from}-${to}`).join(',');
  field.value = addressOf('./', replay ? { ...settings, replay } : settings);
  note.textContent = describe(jumps);
}

function describe({ length }: Jump[]): string {
  if (!length) return 'Once you have jumped, the link carries your jumps too.';
  const jumps = length === 1 ? 'your jump' : `your ${length} jumps`;
  return `It opens this puzzle with ${jumps}, to step through.`;
}
