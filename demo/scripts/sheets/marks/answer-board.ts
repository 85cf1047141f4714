import { describeMark } from '../../../../src/features/marking/export.js';
import type { Mark } from '../../../../src/features/marking/marks.js';
import { GAME } from '../../../../src/hosts/embed/elements.js';
import type { Query } from '../../../../src/hosts/embed/query.js';
import { applyUrlSettings } from '../../../../src/hosts/embed/url-settings.js';
import { find } from '../../dom.js';

const dialog = find<HTMLDialogElement>('#answer');
const box = find('.board', dialog);
const REPLAY = { labels: 'on', storage: 'none', 'share-url': 'none' };

dialog.addEventListener('close', () => {
  if (!dialog.open) box.replaceChildren();
});
// Back leads to another sheet, which the answer does not belong to.
addEventListener('popstate', () => dialog.close());

/** Opens a pupil's answer on the board, before the jump that lost or where its legal jumps end. */
export async function showAnswer(title: string, mark: Mark, settings: Query): Promise<void> {
  const loss = mark.kind === 'unfinished' ? mark.loss : undefined;
  find('h2', dialog).textContent = title;
  find('.verdict', dialog).textContent = loss
    ? `Jump ${loss.step}, ${loss.jump}, lost the game.`
    : describeMark(mark);
  find('.written', dialog).textContent = mark.answer;
  const game = document.createElement(GAME);
  applyUrlSettings(game, { ...settings, ...REPLAY, replay: mark.answer });
  box.replaceChildren(game);
  dialog.showModal();
  await game.ready;
  game.stepTo(loss ? loss.step - 1 : Infinity);
}
