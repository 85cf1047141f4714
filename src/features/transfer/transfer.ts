import { PROGRESS_FRAGMENT, type TransferPart } from '../../game/parts/transfer.js';
import { addEnglish } from '../../platform/language/registry.js';
import { transferTexts } from './texts.js';
import { TransferState } from './transfer-state.js';
import { transferStyles } from './view/styles.js';
import { TransferView } from './view/transfer-view.js';

addEnglish(transferTexts);

export const transferPart: TransferPart = {
  styles: transferStyles,
  create(progress, { changed, close }, link) {
    const state: TransferState = new TransferState(progress, location.href, () => {
      if (state.step.kind === 'merged') dropProgressFromAddress();
      changed();
    });
    if (link) state.receive(link);
    const view = new TransferView(state, changed, close);
    return { view: ({ say }) => view.draw(say), end: dropProgressFromAddress };
  },
};

/** Once it has been answered, a reload, Back or a shared address must not bring it again. */
function dropProgressFromAddress(): void {
  if (!location.hash.startsWith(PROGRESS_FRAGMENT)) return;
  history.replaceState(history.state, '', location.href.split('#')[0]);
}
