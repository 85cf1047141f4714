import { codesOfLevels, orderOf, pendingOrder } from './codes.js';
import { levelHeading } from './level-headings.js';
import { LEVELS } from './state.js';

const MAX_BASE_HEADING = 180;

/** Support, core and extension sheets: making them, choosing the one on show, and printing all. */
export function enableLevels(state, desk) {
  const bar = document.querySelector('#levels');
  const status = document.querySelector('#levels-status');
  const fault = document.querySelector('#make-levels-fault');

  function draw() {
    bar.hidden = !state.shown.label;
    fault.textContent = status.textContent = '';
    for (const radio of bar.elements.show) {
      radio.checked = radio.value === state.shown.code;
      radio.parentElement.hidden = !state.slots.some(({ code }) => code === radio.value);
    }
  }

  async function makeLevels() {
    // From the core sheet, so that pressing again does not drift easier or harder.
    const sheet = desk.sheetOf(LEVELS[1]) ?? desk.sheetOf(state.shown);
    await sheet.ready;
    let order;
    try {
      order = pendingOrder(desk.sheetOf(state.shown));
    } catch {
      fault.textContent = 'The choices above the sheet do not go together. Change them first.';
      return;
    }
    order ??= sheet.sheetCode && orderOf(sheet.sheetCode);
    const codes = order && codesOfLevels(order);
    if (!codes) {
      fault.textContent =
        'First make a sheet of random challenges. Chosen puzzles and a full board have no levels.';
      return;
    }
    const base = state.settings.heading?.trim().slice(0, MAX_BASE_HEADING);
    const sheets = LEVELS.flatMap(({ code, heading }, i) => [
      [code, codes[i]],
      [heading, state.settings[heading] ?? levelHeading(base, i, state.language)],
    ]);
    state.open(Object.fromEntries(sheets));
    desk.lead();
  }

  async function printAll() {
    const { slots } = state;
    const sheets = slots.map((slot) => desk.sheetOf(slot));
    status.textContent = 'Making the sheets…';
    await Promise.all(sheets.map((sheet) => sheet.ready));
    const failed = slots.find((_, i) => !sheets[i].sheetCode);
    if (failed) state.change({ show: failed.code });
    status.textContent = failed ? `The ${failed.code} sheet could not be made. Mend it first.` : '';
    if (!failed) print();
  }

  bar.addEventListener('input', ({ target }) => state.change({ show: target.value }));
  document.querySelector('#make-levels').addEventListener('click', makeLevels);
  document.querySelector('#print-all').addEventListener('click', printAll);
  state.addEventListener('change', draw);
  draw();
}
