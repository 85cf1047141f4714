/** How to play, in pictures. It explains only what this puzzle shows. */
import { type TemplateResult, html, nothing, svg } from 'lit';
import { marble, mark, pit, ring, route } from '../../../board/drawing/pieces.js';
import { plateShape } from '../../../board/drawing/plate.js';
import { type Point, SPACING } from '../../../board/geometry.js';
import type { Lattice } from '../../../core/rules/board.js';
import { countPegs } from '../../../core/rules/position.js';
import { MAX_STARS } from '../../../game/player/stars.js';
import { starsView } from '../../../game/result/stars.js';
import { changingText } from '../../../platform/ui/text.js';
import type { MenuScreen } from '../menu.js';

const DIRECTIONS: Record<Lattice, number> = { square: 4, triangular: 6, diagonal: 8 };

const at = (place: number): Point => ({ x: place * SPACING, y: 0 });

export function howToPlayView({ game, offers: { courseUrl }, say }: MenuScreen): TemplateResult {
  const { start } = game.run;
  const { lattice } = start.board;
  const step = (picture: unknown, text: string): TemplateResult =>
    html`<li>${picture}${changingText(text)}</li>`;
  const ringStep = step(strip(1, [ring(at(0)), marble(at(0), 'peg')]), say('markGoal'));
  const parStep = step(starsView(MAX_STARS, say), say('movesHelp'));
  return html`<ul class="how-to">
      ${step(jumpPicture(say('jumpPicture')), say('pointerHelp'))}
      ${step(directions(DIRECTIONS[lattice]), say(lattice === 'square' ? 'linesSquare' : 'linesAny'))}
      ${start.goal === null ? step(strip(1, marble(at(0), 'peg')), say('leaveOne')) : ringStep}
      ${game.par && countPegs(start) > 2 ? [step(chainPicture(), say('tipChain')), parStep] : nothing}
    </ul>
    ${courseUrl ? html`<p><a href=${courseUrl} target="_blank">${changingText(say('learnMethod'))}</a></p>` : nothing}
    <details>
      <summary>${changingText(say('keyboard'))}</summary>
      <p>${changingText(say('keysHelp'))}</p>
    </details>`;
}

/** So many holes in a row, with something on them. */
function strip(holes: number, pieces: unknown, description?: string): TemplateResult {
  const length = (holes - 1) * SPACING;
  const width = Math.max(length, 2 * SPACING) + 152;
  return html`<svg
    class="figure"
    viewBox="${(length - width) / 2} -76 ${width} 160"
    role=${description ? 'img' : nothing}
    aria-label=${description ?? nothing}
    aria-hidden=${description ? nothing : 'true'}
  >
    ${plateShape(`M0 0h${length}`)}${Array.from({ length: holes }, (_, i) => pit(at(i)))}${pieces}
  </svg>`;
}

function jumpPicture(description: string): TemplateResult {
  const pegs = [marble(at(0), 'peg held'), marble(at(1), 'peg')];
  return strip(3, [route(at(0), at(2)), pegs, mark(at(2), 'target')], description);
}

function chainPicture(): TemplateResult {
  const pegs = [marble(at(0), 'peg held'), marble(at(1), 'peg'), marble(at(3), 'peg')];
  return strip(5, [route(at(0), at(2)), route(at(2), at(4)), pegs]);
}

/** A peg, with an arrow for each way that it can jump. */
function directions(count: number): TemplateResult {
  const arrow = (_: unknown, i: number): TemplateResult =>
    svg`<path class="then" transform="rotate(${(360 * i) / count})" d="M50 0h36m-12-12 12 12-12 12" />`;
  return html`<svg class="figure" viewBox="-200 -95 400 190" aria-hidden="true">
    ${Array.from({ length: count }, arrow)}${marble(at(0), 'peg')}
  </svg>`;
}
