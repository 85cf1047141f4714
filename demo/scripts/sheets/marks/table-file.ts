// Opening a table's file: by the button, or by dropping it on the page.
import { MAX_BYTES } from '../../../../src/features/marking/limits.js';
import { type Reading, readingsOf } from '../../../../src/features/marking/table/decode.js';
import { fieldOf, find } from '../../dom.js';

/** A run of words with a letter beyond ASCII, which is where readings differ. */
const TELLING_WORDS = /[^\t\n\r,;"]{0,15}\P{ASCII}[^\t\n\r,;"]{0,15}/gu;
const SAMPLES = 3;

const form = find('#file-reading');
const list = fieldOf<HTMLSelectElement>(form, 'reading');
let readings: Reading[] = [];
/** The reading that was put into the field. */
let shown = '';

/** Another reading can be chosen for as long as the text holds the file, whatever has been added. */
export function offerReadings(text: string): void {
  form.hidden = readings.length < 2 || !text.includes(shown);
}

export function onOtherReading(chosen: (change: (text: string) => string) => void): void {
  list.addEventListener('change', () => {
    const before = shown;
    shown = readings[list.selectedIndex].text;
    chosen((text) => text.split(before).join(shown));
  });
}

function optionOf({ label, text }: Reading): HTMLOptionElement {
  const samples = [...new Set(text.match(TELLING_WORDS))].slice(0, SAMPLES);
  return new Option(`${samples.join(' · ')} (${label})`, label);
}

/** Calls `opened` with the text of each file, or `refused` with a sentence that says why not. */
export function onTableFile(opened: (text: string) => void, refused: (why: string) => void): void {
  async function read(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      const bytes = await file.slice(0, MAX_BYTES + 1).arrayBuffer();
      const found = readingsOf(new Uint8Array(bytes));
      if (!found[0].text.trim()) return refused(`${file.name} is empty.`);
      // With the line ends that the field gives back.
      readings = found.map(({ label, text }) => ({ label, text: text.replace(/\r\n?/g, '\n') }));
      shown = readings[0].text;
      list.replaceChildren(...readings.map(optionOf));
      opened(shown);
    } catch (error) {
      refused(`${file.name} was not opened. ${error instanceof Error ? error.message : error}`);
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
      find('#mark').scrollIntoView();
      read(event.dataTransfer.files[0]);
    });
  }
}
