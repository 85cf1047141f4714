// Opening a table's file: by the button, or by dropping it on the page.
import { MAX_BYTES } from '../../../../src/features/marking/limits.js';
import { decodeTable } from '../../../../src/features/marking/table/decode.js';
import { find } from '../../dom.js';

/** Calls `opened` with the text of each file, or `refused` with a sentence that says why not. */
export function onTableFile(opened: (text: string) => void, refused: (why: string) => void): void {
  async function read(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      const bytes = await file.slice(0, MAX_BYTES + 1).arrayBuffer();
      const text = await decodeTable(new Uint8Array(bytes));
      if (text.trim()) opened(text);
      else refused(`${file.name} is empty.`);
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
