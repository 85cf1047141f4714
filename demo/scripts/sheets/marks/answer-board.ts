import { GAME } from '../../../../src/hosts/embed/elements.js';
import { type Query, pick } from '../../../../src/hosts/embed/query.js';
import { applyUrlSettings } from '../../../../src/hosts/embed/url-settings.js';
import { find } from '../../dom.js';
import { APPEARANCE } from '../../settings.js';

const dialog = find<HTMLDialogElement>('#answer');
const box = find('.board', dialog);

dialog.addEventListener('close', () => {
  if (!dialog.open) box.replaceChildren();
});

export interface PupilAnswer {
  name: string;
  /** Its index on the sheet. */
  challenge: number;
  answer: string;
  /** The jump after which there was no win. */
  lostAt?: number;
}

/** Opens a pupil's answer on the board, before the jump that lost or where its legal jumps end. */
export async function showAnswer(
  { name, challenge, answer, lostAt }: PupilAnswer,
  puzzle: string,
  settings: Query,
): Promise<void> {
  find('h2', dialog).textContent = `${name}, challenge ${challenge + 1}`;
  find('.lost', dialog).textContent = lostAt
    ? `Jump ${lostAt}, ${answer.split(', ')[lostAt - 1]}, lost the game.`
    : '';
  find('.written', dialog).textContent = answer;
  const game = document.createElement(GAME);
  applyUrlSettings(game, {
    ...pick(settings, APPEARANCE),
    puzzle,
    replay: answer,
    labels: 'on',
    storage: 'none',
    'share-url': 'none',
  });
  box.replaceChildren(game);
  dialog.showModal();
  await game.ready;
  game.stepTo(lostAt ? lostAt - 1 : Infinity);
}
