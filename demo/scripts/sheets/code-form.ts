import { asProblem } from '../../../src/core/problem.js';
import { isFreshSeed } from '../../../src/core/random.js';
import { settingsIn } from '../../../src/hosts/embed/query.js';
import { find, showFault } from '../dom.js';
import { tidyCode } from './codes.js';
import type { Desk } from './desk.js';
import { LEVELS } from './slots.js';
import type { PageState } from './state.js';

const SLIP =
  'That is not a sheet’s code. Look for a wrong, missing or swapped character, and try again.';
const SEED =
  'That looks like a seed. Type the “Sheet code” from the top of the paper, with its dashes.';
const BAD_LINK = 'That link holds no sheet’s code, or only part of one. Copy the whole link again.';
const TOO_LONG = 'That sheet has more challenges than the 48 that this page can show.';
const LINK = /^https?:|\?.*=/i;

/** Opens the sheet of a typed code or a pasted link. A slip leaves the sheet and the typing. */
export function enableCodeForm(state: PageState, desk: Desk): void {
  const field = find<HTMLInputElement>('#code');
  const notice = find('#kept-heading');
  let noticed: { code: string; heading: string } | undefined;

  function openCode(code: string): void {
    const slot = state.slots.find((slot) => state.settings[slot.code] === code);
    if (slot) return state.change({ show: slot.label && slot.code });
    state.open({ code });
    const { heading } = state.settings;
    if (!heading) return;
    noticed = { code, heading };
    notice.textContent = `A code holds no heading, so this sheet has kept “${heading}”. Change it under On the paper.`;
  }

  field.addEventListener('input', () => showFault(field));
  find('#by-code').addEventListener('submit', (event) => {
    event.preventDefault();
    const text = field.value.trim();
    if (!text) return showFault(field, 'Type the code that is printed on the sheet.');
    const isLink = LINK.test(text);
    const query = /\?([^#]*)/.exec(text)?.[1] ?? '';
    let codes: string[] = [];
    try {
      codes = (isLink ? codesIn(query) : [text]).map((code) => tidyCode(code));
    } catch (error) {
      if (asProblem(error).code === 'badNumber') return showFault(field, TOO_LONG);
    }
    if (!codes.length) return showFault(field, isLink ? BAD_LINK : faultOf(text));
    if (isLink) state.follow(query);
    else openCode(codes[0]);
    field.value = '';
    desk.lead();
  });
  state.addEventListener('change', () => {
    const { code, heading } = state.settings;
    if (code !== noticed?.code || heading !== noticed?.heading) notice.textContent = '';
  });
}

function faultOf(typed: string): string {
  const isSeed = /^seed\b/i.test(typed) || isFreshSeed(typed.toLowerCase());
  return isSeed ? SEED : SLIP;
}

function codesIn(query: string): string[] {
  const settings = settingsIn(query);
  const names = ['code', ...LEVELS.map(({ code }) => code)];
  return names.map((name) => settings[name]?.trim()).filter(Boolean);
}
