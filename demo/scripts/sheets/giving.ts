import { nothing, render } from 'lit';
import { isOnThisComputer } from '../../../src/hosts/embed/query.js';
import { snippetsFor } from '../../../src/hosts/embed/snippets.js';
import { printableQrCode, qrView } from '../../../src/platform/ui/qr-code.js';
import { type Field, find } from '../dom.js';
import { desk } from './desk.js';
import { linkForPupils, settingsForPupils } from './for-pupils.js';
import { state } from './state.js';

const CHANGED = 'This is a new link. One that you have already sent still opens the old sheet.';

/** Give out: printing every sheet on the page, and the link, QR code and tag of the one on show. */
export function enableGiving(): void {
  const [give, print, printStatus] = [find('#give-sheet'), find('#print'), find('#print-status')];
  const field = find<Field>('#pupils-link');

  state.watch(() => {
    const { pupils } = state.settings;
    const sheet = state.attributesOf(state.shown);
    const link = pupils && sheet.code ? linkForPupils(sheet, pupils) : '';
    print.textContent = state.slots.length > 1 ? 'Print all levels' : 'Print';
    printStatus.textContent = '';
    give.hidden = !!link;
    find('#given').hidden = !link;
    if (!link || link === field.value) return;
    if (field.value) find('#pupils-link-status').textContent = CHANGED;
    field.value = find<HTMLAnchorElement>('#try-link').href = link;
    const { tag } = snippetsFor(settingsForPupils(sheet, pupils), {}, location.href);
    find<Field>('#pupils-tag').value = tag;
    const code = printableQrCode(link);
    render(code ? qrView(code, 'QR code of the link') : nothing, find('#pupils-code'));
    find('#qr-note').textContent = code
      ? 'The paper and Present now carry this QR code.'
      : 'This sheet’s link is too long for a QR code. Send the link.';
  });

  give.addEventListener('click', () => {
    state.change({ pupils: 'hints' });
    find('[name="pupils"]').focus();
  });
  find('#take-back').addEventListener('click', () => {
    state.change({ pupils: '' });
    give.focus();
  });
  find('#local-warning').hidden = !isOnThisComputer();

  print.addEventListener('click', async () => {
    const { slots } = state;
    printStatus.textContent = 'Making the sheets…';
    const sheets = await Promise.all(slots.map((slot) => desk.made(slot)));
    const failed = slots.find((_, i) => !sheets[i]);
    if (failed && slots.length > 1) state.change({ show: failed.code });
    printStatus.textContent = failed ? 'The sheet below could not be made. Mend it first.' : '';
    if (!failed) window.print();
  });
}
