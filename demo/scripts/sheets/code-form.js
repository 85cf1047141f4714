import { tidyCode } from './codes.js';
import { showFault } from './dom.js';

const SLIP =
  'That is not a sheet’s code. Look for a wrong, missing or swapped character, and try again.';
const TOO_LONG = 'That sheet has more challenges than the 48 that this page can show.';

/** Opens the sheet of a typed code. A slip leaves the sheet and the typing as they are. */
export function enableCodeForm(state, desk) {
  const field = document.querySelector('#code');
  field.addEventListener('input', () => showFault(field));
  field.form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (!field.value.trim()) return showFault(field, 'Type the code that is printed on the sheet.');
    let code;
    try {
      code = tidyCode(field.value);
    } catch (problem) {
      return showFault(field, problem.code === 'badNumber' ? TOO_LONG : SLIP);
    }
    const slot = state.slots.find((slot) => state.settings[slot.code] === code);
    if (slot) state.change({ show: slot.label && slot.code });
    else state.open({ code });
    field.value = '';
    desk.lead();
  });
}
