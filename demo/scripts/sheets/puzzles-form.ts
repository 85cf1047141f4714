import { LatestTask } from '../../../src/core/latest-task.js';
import { find, showFault } from '../dom.js';
import { runJob } from '../jobs/run.js';
import { inEnglish } from '../problems.js';
import { desk } from './desk.js';
import { state } from './state.js';

/** Makes a sheet of typed puzzles. They are solved first, so that a bad one costs no sheet. */
export function enablePuzzlesForm(): void {
  const field = find<HTMLTextAreaElement>('#puzzles');
  const status = find('#puzzles-status');
  const solving = new LatestTask((problem) => {
    status.textContent = '';
    showFault(field, inEnglish(problem));
  });

  function giveUp(): void {
    solving.cancel();
    status.textContent = '';
    showFault(field);
  }

  function makeSheet(): void {
    giveUp();
    const puzzles = field.value;
    if (!/[^\s;]/.test(puzzles)) return showFault(field, 'Type at least one puzzle.');
    status.textContent = 'Solving them…';
    solving.start(async (signal) => {
      await runJob('sheetSize', [{ puzzles }], { signal });
      status.textContent = '';
      state.open({ puzzles });
      desk.lead();
    });
  }

  field.addEventListener('input', giveUp);
  field.form!.addEventListener('submit', (event) => {
    event.preventDefault();
    makeSheet();
  });
  find('#add-shown').addEventListener('click', async () => {
    giveUp();
    const { puzzles = [] } = (await desk.made()) ?? {};
    field.value = [field.value.trim(), ...puzzles].filter(Boolean).join('\n');
  });
}
