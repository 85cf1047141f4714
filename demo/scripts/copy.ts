import { copyText } from '../../src/platform/browser/clipboard.js';
import { find, findAll } from './dom.js';

const MESSAGE_MS = 4000;

type TextField = HTMLInputElement | HTMLTextAreaElement;

/** A button with `data-copy="id"` copies the field `#id`, and reports in `#id-status`. */
export function enableCopyButtons(): void {
  for (const button of findAll('[data-copy]')) {
    const field = find<TextField>(`#${button.dataset.copy}`);
    const status = find(`#${field.id}-status`);
    let timer: ReturnType<typeof setTimeout>;
    button.addEventListener('click', async () => {
      clearTimeout(timer);
      if (!(await copyText(field.value))) return offerToCopyByHand(field, status);
      status.textContent = 'Copied.';
      timer = setTimeout(() => (status.textContent = ''), MESSAGE_MS);
    });
  }
}

export function offerToCopyByHand(field: TextField, status: HTMLElement): void {
  field.focus();
  field.select();
  status.textContent = 'It is selected: copy it by hand.';
}
