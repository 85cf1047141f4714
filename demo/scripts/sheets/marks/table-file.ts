// Opening a table's file: by the button, or by dropping it on the page.
import { MAX_BYTES } from '../../../../src/features/marking/limits.js';
import { type Reading, readingsOf } from '../../../../src/features/marking/table/decode.js';
import { find, showFault } from '../../dom.js';
import { state } from '../state.js';

/** A run of words with a letter beyond ASCII, which is where readings differ. */
const TELLING_WORDS = /[^\t\n\r,;"]{0,15}\P{ASCII}[^\t\n\r,;"]{0,15}/gu;
const SAMPLES = 3;

function optionOf({ label, text }: Reading): HTMLOptionElement {
  const samples = [...new Set(text.match(TELLING_WORDS))].slice(0, SAMPLES);
  return new Option(`${samples.join(' · ')} (${label})`, label);
}

/** `reread` is called when the same file is in the field, in another reading. */
export function enableTableFiles(
  field: HTMLTextAreaElement,
  opened: () => void,
  reread: () => void,
): void {
  const question = find('#file-reading');
  const list = find<HTMLSelectElement>('select', question);
  let readings: Reading[] = [];
  /** The reading that was put into the field. */
  let shown = '';

  // Another reading can be chosen for as long as the field holds the file, whatever is added.
  field.addEventListener('input', () => {
    question.hidden = readings.length < 2 || !field.value.includes(shown);
  });
  list.addEventListener('change', () => {
    const { text } = readings[list.selectedIndex];
    field.value = field.value.split(shown).join(text);
    shown = text;
    reread();
  });

  async function read(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      const bytes = await file.slice(0, MAX_BYTES + 1).arrayBuffer();
      const found = readingsOf(new Uint8Array(bytes));
      if (!found[0].text.trim()) return showFault(field, `${file.name} is empty.`);
      // With the line ends that the field gives back.
      readings = found.map(({ label, text }) => ({ label, text: text.replace(/\r\n?/g, '\n') }));
      field.value = shown = readings[0].text;
      list.replaceChildren(...readings.map(optionOf));
      question.hidden = readings.length < 2;
      opened();
    } catch (error) {
      const reason = error instanceof Error ? error.message : error;
      showFault(field, `${file.name} was not opened. ${reason}`);
    }
  }

  const picker = find<HTMLInputElement>('#answers-file');
  find('#choose-file').addEventListener('click', () => picker.click());
  picker.addEventListener('change', async () => {
    await read(picker.files?.[0]);
    // So that the same file, once mended, can be chosen again.
    picker.value = '';
  });
  // On the whole page, because a browser leaves it for a file that is dropped anywhere else.
  for (const type of ['dragover', 'drop'] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (type !== 'drop') return;
      state.change({ job: 'mark' });
      read(event.dataTransfer.files[0]);
    });
  }
}
