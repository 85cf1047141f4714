import { settingsIn } from '../settings.js';
import { tidyCode } from './codes.js';
import { showFault } from '../dom.js';
import { LEVELS } from './state.js';

const SLIP =
  'That is not a sheet’s code. Look for a wrong, missing or swapped character, and try again.';
const BAD_LINK = 'That link holds no sheet’s code, or only part of one. Copy the whole link again.';
const TOO_LONG = 'That sheet has more challenges than the 48 that this page can show.';
const LINK = /^https?:|\?.*=/i;

/** Opens the sheet of a typed code or a pasted link. A slip leaves the sheet and the typing. */
export function enableCodeForm(state, desk) {
  const field = document.querySelector('#code');
  const notice = document.querySelector('#kept-heading');
  let noticed;

  function openCode(code) {
    const slot = state.slots.find((slot) => state.settings[slot.code] === code);
    if (slot) return state.change({ show: slot.label && slot.code });
    state.open({ code });
    const { heading } = state.settings;
    if (!heading) return;
    noticed = { code, heading };
    notice.textContent = `A code holds no heading, so this sheet has kept “${heading}”. Change it under On the paper.`;
  }

  field.addEventListener('input', () => showFault(field));
  field.form.addEventListener('submit', (event) => {
    event.preventDefault();
    const text = field.value.trim();
    if (!text) return showFault(field, 'Type the code that is printed on the sheet.');
    const isLink = LINK.test(text);
    const query = /\?([^#]*)/.exec(text)?.[1] ?? '';
    let codes;
    try {
      codes = (isLink ? codesIn(query) : [text]).map((code) => tidyCode(code));
    } catch (problem) {
      if (problem.code === 'badNumber') return showFault(field, TOO_LONG);
    }
    if (!codes?.length) return showFault(field, isLink ? BAD_LINK : SLIP);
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

function codesIn(query) {
  const settings = settingsIn(query);
  const names = ['code', ...LEVELS.map(({ code }) => code)];
  return names.map((name) => settings[name]?.trim()).filter(Boolean);
}
