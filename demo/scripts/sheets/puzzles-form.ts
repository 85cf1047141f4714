import { EngineThread } from '../engine-thread.js';
import { showFault } from '../dom.js';

/** Makes a sheet of typed puzzles. They are solved first, so that a bad one costs no sheet. */
export function enablePuzzlesForm(state, desk) {
  const field = document.querySelector('#puzzles');
  const status = document.querySelector('#puzzles-status');
  const engine = new EngineThread();
  let attempt = 0;

  function giveUp() {
    attempt++;
    engine.cancel();
    status.textContent = '';
    showFault(field);
  }

  async function makeSheet() {
    giveUp();
    const own = attempt;
    const puzzles = field.value;
    if (!/[^\s;]/.test(puzzles)) return showFault(field, 'Type at least one puzzle.');
    status.textContent = 'Solving them…';
    const fault = await engine.call('generateSheet', { puzzles }).then(
      () => undefined,
      ({ message }) => message,
    );
    if (own !== attempt) return;
    status.textContent = '';
    if (fault) return showFault(field, fault);
    state.open({ puzzles });
    desk.lead();
  }

  field.addEventListener('input', giveUp);
  field.form.addEventListener('submit', (event) => {
    event.preventDefault();
    makeSheet();
  });
  document.querySelector('#add-shown').addEventListener('click', async () => {
    giveUp();
    const { puzzles = [] } = (await desk.shown()) ?? {};
    field.value = [field.value.trim(), ...puzzles].filter(Boolean).join('\n');
  });
}
