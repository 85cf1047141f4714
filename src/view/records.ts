import { type TemplateResult, html } from 'lit';
import { DIFFICULTIES } from '../generator/grading.js';
import type { Say } from '../locales/translator.js';
import type { Result } from '../progress/records.js';
import { classicOfCode } from '../rules/classics.js';
import { parseCode } from '../rules/code.js';
import { findBoardName } from '../rules/named-boards.js';
import { type Position, complement, countPegs, pegHoles } from '../rules/position.js';
import { type Action, button } from './buttons.js';
import type { GameScreen } from './game-screen.js';
import { changingText } from './text.js';

export function recordsView({ session, say }: GameScreen): TemplateResult {
  const { records, savedGames } = session.progress;
  const list = records.list();
  const row = ([key, result]: [string, Result]): TemplateResult =>
    html`<li>
      ${changingText(recordName(key, say))} <b>${changingText(resultText(result, say))}</b>
    </li>`;
  const clear: Action = {
    label: 'clearRecords',
    act: () => session.askToClearRecords(),
    off: !list.length && savedGames.isEmpty,
  };
  const note = list.length ? say('recordsNote') : `${say('recordsNote')} ${say('noRecords')}`;
  return html`<p>${changingText(note)}</p>
    <ul class="records">
      ${list.map(row)}
    </ul>
    ${button(clear, say)}`;
}

function resultText({ won, pegsLeft, aided }: Result, say: Say): string {
  const result = won ? say('recordWon') : say('pegsLeft', { count: pegsLeft });
  return aided ? say('recordAided', { result }) : result;
}

/** A key that cannot be read is shown as it is. */
function recordName(key: string, say: Say): string {
  const classic = classicOfCode(key);
  if (classic) return say(classic);
  try {
    const parts = key.startsWith('random:') ? kindName(key, say) : puzzleName(parseCode(key), say);
    return parts.join(' · ');
  } catch {
    return key;
  }
}

function kindName(key: string, say: Say): string[] {
  const [, board, pegs, goal, difficulty] = key.split(':');
  const parts = [say(findBoardName(board)!), say('pegCount', { count: Number(pegs) })];
  if (goal !== 'any') parts.push(goal === 'ringed' ? say(goal) : say('finishOn', { hole: goal }));
  const level = DIFFICULTIES.find((one) => one === difficulty);
  return level ? [...parts, say(level)] : parts;
}

function puzzleName(start: Position, say: Say): string[] {
  const { board, goal } = start;
  const empty = pegHoles(complement(start));
  const size =
    empty.length === 1
      ? say('emptyAt', { hole: board.holes[empty[0]].name })
      : say('pegCount', { count: countPegs(start) });
  const parts = [say(findBoardName(board.name) ?? 'ownPuzzle'), size];
  return goal === null ? parts : [...parts, say('finishOn', { hole: board.holes[goal].name })];
}
