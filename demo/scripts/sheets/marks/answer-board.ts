import { APPEARANCE, pick } from '../../settings.js';
import { applyUrlSettings } from '../../../../src/hosts/embed/url-settings.js';
import { make } from '../../dom.js';

const dialog = document.querySelector('#answer');
const holder = dialog.querySelector('.board');

dialog.addEventListener('close', () => {
  if (!dialog.open) holder.replaceChildren();
});

/** Opens a pupil's answer on the board, where its legal jumps end. */
export async function showAnswer({ name, challenge, mark, puzzle }, settings) {
  dialog.querySelector('h2').textContent = `${name}, challenge ${challenge + 1}`;
  dialog.querySelector('.written').textContent = mark.answer;
  const game = make('peg-solitaire', {});
  applyUrlSettings(game, {
    ...pick(settings, APPEARANCE),
    puzzle,
    replay: mark.answer,
    labels: 'on',
    storage: 'none',
    'share-url': 'none',
  });
  holder.replaceChildren(game);
  dialog.showModal();
  await game.ready;
  // A replay opens at its start, and the game has no method for stepping.
  game.shadowRoot.querySelector('[data-action="last"]')?.click();
}
