import '../../platform/language/problem-texts.js';
import { formatCode } from '../../core/rules/code.js';
import { panelStyles } from '../../game/player/panel.js';
import type { Player } from '../../game/player/player.js';
import { nameTexts } from '../../game/result/name-texts.js';
import { dropIncomingLink } from '../../platform/browser/incoming-link.js';
import { publicAddress } from '../../platform/browser/page-address.js';
import { addEnglish } from '../../platform/language/registry.js';
import { fieldStyles } from '../../platform/ui/field-styles.js';
import { transferTexts } from './texts.js';
import { TransferState } from './transfer-state.js';
import { transferStyles } from './view/styles.js';
import { TransferView } from './view/transfer-view.js';

addEnglish({ ...nameTexts, ...transferTexts });

export const styles = [fieldStyles, panelStyles, transferStyles];

/** Opens "Move my progress", on what a link brings if there is one. An empty one is asked for. */
export function open(player: Player, link?: string): void {
  const { progress, shareUrl = '' } = player.deal!.offers();
  const changed = (): void => player.element.requestUpdate();
  const sender = {
    address: () => publicAddress(shareUrl),
    puzzle: formatCode(player.game.run.start),
  };
  const state: TransferState = new TransferState(progress!, sender, () => {
    if (state.step.kind === 'merged') dropIncomingLink();
    changed();
  });
  if (link) state.receive(link);
  else if (link === '') state.choose('receive');
  const view = new TransferView(state, changed, () => player.open(undefined));
  player.open({ name: 'transfer', view: (say) => view.draw(say), end: dropIncomingLink });
}
