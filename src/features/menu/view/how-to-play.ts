import { type TemplateResult, html, nothing, svg } from 'lit';
import { dashedRing, marble, mark, pit, ring, route } from '../../../board/drawing/pieces.js';
import { plateShape } from '../../../board/drawing/plate.js';
import { type Point, SPACING } from '../../../board/geometry.js';
import { rulesText } from '../../../game/result/names.js';
import type { MessageKey } from '../../../locales/en.js';
import { changingText } from '../../../platform/ui/text.js';
import type { MenuScreen } from '../menu.js';

const at = (place: number): Point => ({ x: place * SPACING, y: 0 });
const MIDDLE = at(0);

/** Every mark that a board can show. */
const LEGEND: [meaning: MessageKey, picture: () => unknown][] = [
  ['markFree', () => marble(MIDDLE, 'peg free')],
  ['markHeld', () => marble(MIDDLE, 'peg held')],
  ['markTarget', () => mark(MIDDLE, 'target')],
  ['markGoal', () => [pit(MIDDLE), ring(MIDDLE)]],
  ['markHint', () => mark(MIDDLE, 'hint')],
  ['markUnproven', () => mark(MIDDLE, 'unproven')],
  ['markWinning', () => mark(MIDDLE, 'winning')],
  ['markLosing', () => mark(MIDDLE, 'losing')],
  ['markWrong', () => [pit(MIDDLE), dashedRing(MIDDLE)]],
];

export function howToPlayView({ game, offers: { courseUrl }, say }: MenuScreen): TemplateResult {
  const paragraph = (text: string): TemplateResult => html`<p>${changingText(text)}</p>`;
  const courseLink = html`<a href=${courseUrl} target="_blank"
    >${changingText(say('learnMethod'))}</a
  >`;
  const legend = LEGEND.map(
    ([meaning, picture]) =>
      html`<li>
        <svg class="figure" viewBox="-74 -74 148 156" aria-hidden="true">
          ${plateShape('M0 0H0')}${picture()}
        </svg>
        ${changingText(say(meaning))}
      </li>`,
  );
  return html`${jumpPicture(say('jumpPicture'))}
    ${[rulesText(game.state.run.start, say), say('pointerHelp'), say('movesHelp')].map(paragraph)}
    ${paragraph(say('tips'))}
    <p>${changingText(say('method'))} ${courseUrl ? courseLink : nothing}</p>
    <ul class="legend">
      ${legend}
    </ul>
    ${paragraph(say('keysHelp'))}`;
}

/** Three holes before a jump, and the same three after it. */
function jumpPicture(description: string): TemplateResult {
  const strip = (first: number): TemplateResult =>
    svg`${plateShape(`M${at(first).x} 0h${2 * SPACING}`)}${[0, 1, 2].map((i) => pit(at(first + i)))}`;
  return html`<svg
    class="figure jump"
    viewBox="-76 -76 792 160"
    role="img"
    aria-label=${description}
  >
    ${strip(0)}${route(at(0), at(2))}${marble(at(0), 'peg held')}${marble(at(1), 'peg')}
    ${mark(at(2), 'target')}
    <path class="then" d="M292 0h56m-20-20 20 20-20 20" />
    ${strip(4.4)}${marble(at(6.4), 'peg held')}
  </svg>`;
}
