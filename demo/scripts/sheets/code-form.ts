import { asProblem } from '../../../src/core/problem.js';
import { isFreshSeed } from '../../../src/core/random.js';
import { settingsIn } from '../../../src/hosts/embed/query.js';
import { find, showFault } from '../dom.js';
import { tidyCode } from './codes.js';
import { desk } from './desk.js';
import { LEVELS, SINGLE } from './slots.js';
import { state } from './state.js';

const SLIP =
  'That is not a sheet’s code. Look for a wrong, missing or swapped character, and try again.';
const SEED =
  'That looks like a seed. Type the “Sheet code” from the top of the paper, with its dashes.';
const BAD_LINK = 'That link holds no sheet’s code, or only part of one. Copy the whole link again.';
const TOO_LONG = 'That sheet has more challenges than the 48 that this page can show.';
const LINK = /^https?:|\?.*=/i;

/** Opens the sheet of a typed code or a pasted link. A slip leaves the sheet and the typing. */
export function enableCodeForm(): void {
  const field = find<HTMLInputElement>('#code');

  function openCode(code: string): void {
    const slot = state.slots.find((slot) => state.settings[slot.code] === code);
    // A code holds no heading, and the last sheet's would be the wrong one.
    if (!slot) state.open({ code, heading: '' });
    else if (slot !== SINGLE) state.change({ show: slot.code });
  }

  field.addEventListener('input', () => showFault(field));
  field.form!.addEventListener('submit', (event) => {
    event.preventDefault();
    const text = field.value.trim();
    if (!text) return showFault(field, 'Type the code that is printed on the sheet.');
    const isLink = LINK.test(text);
    const query = /\?([^#]*)/.exec(text)?.[1] ?? '';
    let codes: string[] = [];
    try {
      codes = (isLink ? codesIn(query) : [text]).map(tidyCode);
    } catch (error) {
      if (asProblem(error).code === 'badNumber') return showFault(field, TOO_LONG);
    }
    const isSeed = /^seed\b/i.test(text) || isFreshSeed(text.toLowerCase());
    if (!codes.length) return showFault(field, isLink ? BAD_LINK : isSeed ? SEED : SLIP);
    if (isLink) state.follow(query);
    else openCode(codes[0]);
    field.value = '';
    desk.lead();
  });
}

function codesIn(query: string): string[] {
  const settings = settingsIn(query);
  return [SINGLE, ...LEVELS].map(({ code }) => settings[code]?.trim()).filter(Boolean);
}
