import { find } from '../dom.js';
import { codesOfLevels, recipeOf } from './codes.js';
import { desk } from './desk.js';
import { LEVELS, SINGLE, levelHeading } from './slots.js';
import { state } from './state.js';

const MAX_BASE_HEADING = 180;
const CLASH = 'The choices above the sheet do not go together. Change them first.';
const NOT_RANDOM =
  'First make a sheet of random challenges. Chosen puzzles and a full board have no levels.';

/** Makes support, core and extension sheets, and shows the bar that chooses among them. */
export function enableLevels(): void {
  const fault = find('#make-levels-fault');

  state.watch(() => {
    fault.textContent = '';
    find('#levels').hidden = state.shown === SINGLE;
    for (const level of LEVELS) {
      find(`[value="${level.code}"]`).parentElement!.hidden = !state.slots.includes(level);
    }
  });

  find('#make-levels').addEventListener('click', async () => {
    // From the core sheet, so that pressing again does not drift easier or harder.
    const sheet = await desk.made(state.slots.includes(LEVELS[1]) ? LEVELS[1] : state.shown);
    const settings = desk.sheetOnShow.pendingSettings ?? (sheet && { code: sheet.code });
    try {
      const codes = settings && codesOfLevels(recipeOf(settings));
      if (codes) open(codes);
      else fault.textContent = NOT_RANDOM;
    } catch {
      fault.textContent = CLASH;
    }
  });

  function open(codes: string[]): void {
    const base = state.settings.heading?.trim().slice(0, MAX_BASE_HEADING);
    const sheets = LEVELS.flatMap(({ code, heading }, i) => [
      [code, codes[i]],
      [heading, state.settings[heading] ?? levelHeading(base, i, state.language)],
    ]);
    state.open(Object.fromEntries(sheets));
    desk.lead();
  }
}
