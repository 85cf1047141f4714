import type { TransferPart } from '../../game/parts/transfer.js';
import { dropIncomingLink } from '../../platform/browser/incoming-link.js';
import { addEnglish } from '../../platform/language/registry.js';
import { transferTexts } from './texts.js';
import { TransferState } from './transfer-state.js';
import { transferStyles } from './view/styles.js';
import { TransferView } from './view/transfer-view.js';

addEnglish(transferTexts);

export const transferPart: TransferPart = {
  styles: transferStyles,
  create(progress, panel, link) {
    const state: TransferState = new TransferState(progress, panel, () => {
      if (state.step.kind === 'merged') dropIncomingLink();
      panel.changed();
    });
    if (link) state.receive(link);
    const view = new TransferView(state, panel.changed, panel.close);
    return { view: ({ say }) => view.draw(say), end: dropIncomingLink };
  },
};
