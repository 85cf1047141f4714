import { find, findAll, onField } from '../dom.js';
import { codesOfLevels, recipeOf } from './codes.js';
import type { Desk } from './desk.js';
import { levelHeading } from './level-headings.js';
import { LEVELS } from './slots.js';
import type { PageState } from './state.js';

const MAX_BASE_HEADING = 180;

/** Support, core and extension sheets: making them, choosing the one on show, and printing all. */
export function enableLevels(state: PageState, desk: Desk): void {
  const bar = find('#levels');
  const status = find('#levels-status');
  const fault = find('#make-levels-fault');

  function draw(): void {
    bar.hidden = !state.shown.label;
    fault.textContent = status.textContent = '';
    for (const radio of findAll<HTMLInputElement>('[name="show"]', bar)) {
      radio.checked = radio.value === state.shown.code;
      radio.parentElement!.hidden = !state.slots.some(({ code }) => code === radio.value);
    }
  }

  async function makeLevels(): Promise<void> {
    // From the core sheet, so that pressing again does not drift easier or harder.
    const sheet = state.slots.includes(LEVELS[1]) ? desk.sheetOf(LEVELS[1]) : desk.sheetOnShow;
    await sheet.ready;
    const code = sheet.sheetCode;
    const settings = desk.sheetOnShow.pendingSettings ?? (code ? { code } : undefined);
    let codes: string[] | undefined;
    try {
      codes = settings && codesOfLevels(recipeOf(settings));
    } catch {
      fault.textContent = 'The choices above the sheet do not go together. Change them first.';
      return;
    }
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

  async function printAll(): Promise<void> {
    const { slots } = state;
    const sheets = slots.map((slot) => desk.sheetOf(slot));
    status.textContent = 'Making the sheets…';
    await Promise.all(sheets.map((sheet) => sheet.ready));
    const failed = slots.find((_, i) => !sheets[i].sheetCode);
    if (failed) state.change({ show: failed.code });
    status.textContent = failed ? `The ${failed.code} sheet could not be made. Mend it first.` : '';
    if (!failed) print();
  }

  onField(bar, 'input', ({ value }) => state.change({ show: value }));
  find('#make-levels').addEventListener('click', makeLevels);
  find('#print-all').addEventListener('click', printAll);
  state.addEventListener('change', draw);
  draw();
}
