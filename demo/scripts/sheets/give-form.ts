import { nothing, render } from 'lit';
import { snippetsFor } from '../../../src/hosts/embed/snippets.js';
import { printableQrCode, qrView } from '../../../src/platform/ui/qr-code.js';
import { type Field, fieldOf, find } from '../dom.js';
import { isOnThisComputer } from '../this-computer.js';
import { NO_HINTS, linkForPupils, settingsForPupils } from './for-pupils.js';
import type { PageState } from './state.js';

const CHANGED =
  'This link is a new one. Any that you have sent or printed still opens what it did.';

/** Give to pupils: the link, the QR code and the tag of the sheet on show. */
export function enableGiveForm(state: PageState): void {
  const form = find('#give');
  const hints = fieldOf<HTMLInputElement>(form, 'hints');
  const button = find('#give-sheet');

  function draw(): void {
    const { pupils } = state.settings;
    const sheet = state.attributesOf(state.shown);
    const isGiven = !!pupils && !!sheet.code;
    button.hidden = isGiven;
    find('#given').hidden = !isGiven;
    if (!isGiven) return;
    hints.checked = pupils !== NO_HINTS;
    const settings = settingsForPupils(sheet, pupils);
    const link = linkForPupils(sheet, pupils);
    const code = printableQrCode(link);
    const field = find<Field>('#pupils-link');
    if (field.value && field.value !== link) find('#pupils-link-status').textContent = CHANGED;
    field.value = link;
    find<HTMLAnchorElement>('#try-link').href = link;
    find<Field>('#pupils-tag').value = snippetsFor(settings, {}, location.href).tag;
    render(code ? qrView(code, 'QR code of the link') : nothing, find('#pupils-code'));
    find('#qr-note').textContent = code
      ? 'The paper and Present now carry this QR code.'
      : 'This sheet’s link is too long for a QR code. Send the link.';
  }

  form.addEventListener('submit', (event) => event.preventDefault());
  button.addEventListener('click', () => {
    state.change({ pupils: 'hints' });
    hints.focus();
  });
  hints.addEventListener('input', () =>
    state.change({ pupils: hints.checked ? 'hints' : NO_HINTS }),
  );
  find('#take-back').addEventListener('click', () => {
    state.change({ pupils: '' });
    button.focus();
  });
  find('#local-warning').hidden = !isOnThisComputer();
  state.addEventListener('change', draw);
  draw();
}
