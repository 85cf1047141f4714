import '../../platform/language/problem-texts.js';
import { panelStyles } from '../../game/player/panel.js';
import type { Player } from '../../game/player/player.js';
import { nameTexts } from '../../game/result/name-texts.js';
import { dropIncomingLink } from '../../platform/browser/incoming-link.js';
import { addEnglish } from '../../platform/language/registry.js';
import { fieldStyles } from '../../platform/ui/field-styles.js';
import { transferTexts } from './texts.js';
import { TransferState } from './transfer-state.js';
import { transferStyles } from './view/styles.js';
import { transferView } from './view/transfer-view.js';

addEnglish({ ...nameTexts, ...transferTexts });

export const styles = [fieldStyles, panelStyles, transferStyles];

/** Opens "Move my progress", on what a link brings if there is one. An empty one is asked for. */
export function open(player: Player, link?: string): void {
  const state = new TransferState(player);
  if (link) state.receive(link);
  else if (link === '') state.choose('receive');
  player.open({ name: 'transfer', view: (say) => transferView(state, say), end: dropIncomingLink });
}
