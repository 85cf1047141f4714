import { type TemplateResult, html, nothing, svg } from 'lit';
import { boardGradients } from '../../../board/drawing/board-gradients.js';
import { arc, playOnce } from '../../../board/drawing/motion.js';
import { marble, pit, route, translate } from '../../../board/drawing/pieces.js';
import { geometry, viewBox } from '../../../board/geometry.js';
import { formatJump } from '../../../core/rules/board.js';
import { applyJumps, hasPeg } from '../../../core/rules/position.js';
import type { MessageKey } from '../../../locales/en.js';
import type { Say } from '../../../platform/language/translator.js';
import type { Trick } from '../level.js';
import { stepOf } from '../steps.js';
import { blockOutline, stepMarks } from './outlines.js';
import type { ShownTrick } from './screen.js';

const HOW: Record<Trick, MessageKey> = {
  three: 'howThree',
  six: 'howSix',
  crowdedSix: 'howCrowdedSix',
  ell: 'howEll',
  jumps: 'howJumps',
};

const MARGIN = 62;
const ORIGIN = { x: 0, y: 0 };

/** The holes that a trick touches, as they lie on the board, with its next jump marked. */
export function trickView(trick: ShownTrick, say: Say): TemplateResult {
  const { stage, played } = trick;
  const { board } = stage.start;
  const { points } = geometry(board);
  const position = applyJumps(stage.start, stage.jumps.slice(0, played));
  const [last, next] = [stage.jumps[played - 1], stage.jumps[played]];
  const holes = [...new Set(stage.jumps.flatMap(({ from, over, to }) => [from, over, to]))];
  const [xs, ys] = [holes.map((hole) => points[hole].x), holes.map((hole) => points[hole].y)];
  const [x, y] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  const box = { x, y, width: Math.max(...xs) + MARGIN - x, height: Math.max(...ys) + MARGIN - y };

  const peg = (hole: number): unknown =>
    hasPeg(position, hole) && hole !== last?.to ? marble(points[hole], classesOf(hole)) : nothing;
  const classesOf = (hole: number): string => (hole === next?.from ? 'peg held' : 'peg');
  const arriving = last
    ? svg`<g transform=${translate(points[last.to])}>
        <g ${playOnce(trick, arc(points[last.from], points[last.to]))}>
          ${marble(ORIGIN, classesOf(last.to))}
        </g>
      </g>`
    : nothing;
  const jumps = stage.jumps.map((jump) => formatJump(board, jump)).join(', ');
  return html`<svg
    class="figure trick"
    viewBox=${viewBox(box)}
    role="img"
    aria-label="${say('trickPicture', { jumps })} ${say(HOW[stage.trick])}"
  >
    <rect class="floor" x=${x} y=${y} width=${box.width} height=${box.height} rx="50" />
    ${holes.map((hole) => pit(points[hole]))}${blockOutline(stage.block.map((hole) => points[hole]))}
    ${next ? route(points[next.from], points[next.to]) : nothing}${holes.map(peg)}${arriving}
    ${next ? stepMarks(stepOf(stage, position, next), position) : nothing} ${boardGradients}
  </svg>`;
}
