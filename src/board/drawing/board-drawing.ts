/** The pegs and marks, drawn over the plate. A peg is drawn again only when it has changed. */
import { type TemplateResult, html, nothing, svg } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { type Point, geometry, viewBox } from '../geometry.js';
import type { Motion, Scene } from '../scene.js';
import { changedItems } from './changed-items.js';
import { FADE, arc, playOnce } from './motion.js';
import { dashedRing, judgedArrow, marble, mark, route, translate } from './pieces.js';
import { numberOn, screenFrame } from './plate.js';

const ORIGIN = { x: 0, y: 0 };
const BURSTS = { small: 1, fine: 2, grand: 3 };
const BURST_PAUSE_MS = 220;
/** How long the ripple of a grand win takes for each unit of the drawing. */
const RIPPLE_MS_PER_UNIT = 2.2;

/** `drag` is how far the selected peg has been pulled from its hole. */
export function boardDrawing(scene: Scene, drag: Point | undefined): TemplateResult {
  const { position, preview, judgedJumps = [] } = scene;
  const { points } = geometry(position.board);
  const arrows = judgedJumps.map(({ jump, mark: kind }) =>
    judgedArrow(points[jump.from], points[jump.to], kind),
  );
  return html`<svg
    class="pieces"
    viewBox=${viewBox(screenFrame(position.board))}
    aria-hidden="true"
  >
    ${scene.underlay}${preview ? route(points[preview.from], points[preview.to]) : nothing}
    ${restingPegs(scene, drag)}
    ${movingPegs(scene, drag)}${scene.overlay}${marks(scene)}${arrows}${wrongJump(scene)}
    ${drag ? draggedPeg(scene, drag) : nothing}
  </svg>`;
}

function pegClasses({ holes, selected, preview }: Scene, hole: number): string {
  const classes = ['peg'];
  if (hole === (preview?.from ?? selected)) classes.push('held');
  else if (holes[hole].jumps) classes.push('free');
  if (hole === preview?.over) classes.push('doomed');
  return classes.join(' ');
}

/** The hole that a moving peg leaves, and the one where it lands. */
function endsOf({ jump, backwards }: Motion): { left: number; landed: number } {
  return backwards ? { left: jump.to, landed: jump.from } : { left: jump.from, landed: jump.to };
}

/** Pegs that move or are dragged are drawn later, above the others. */
function restingPegs(scene: Scene, drag: Point | undefined): unknown {
  const { board } = scene.position;
  const { points } = geometry(board);
  const landed = scene.motion && endsOf(scene.motion).landed;
  const dragged = drag && scene.selected;
  const classes = scene.holes.map(({ peg }, hole) =>
    peg && hole !== landed && hole !== dragged ? pegClasses(scene, hole) : 'absent',
  );
  return changedItems([board], classes, (hole) =>
    marble(points[hole], classes[hole], numberOn(board, hole)),
  );
}

function draggedPeg({ position, selected }: Scene, drag: Point): unknown {
  if (selected === undefined) return nothing;
  const { x, y } = geometry(position.board).points[selected];
  return marble({ x: x + drag.x, y: y + drag.y }, 'peg held');
}

function marks({ position: { board }, holes }: Scene): TemplateResult[] {
  const { points } = geometry(board);
  return holes.flatMap(({ mark: kind }, hole) =>
    kind ? mark(points[hole], kind, numberOn(board, hole)) : [],
  );
}

/** The peg that was taken, fading, and the one that moved, on its way to where it is drawn. */
function movingPegs(scene: Scene, drag: Point | undefined): TemplateResult {
  const { motion } = scene;
  const { board } = scene.position;
  const { points } = geometry(board);
  const { left, landed } = motion ? endsOf(motion) : { left: 0, landed: 0 };
  const isShown = motion && !(drag && scene.selected === landed);
  const classes = isShown ? pegClasses(scene, landed) : 'absent';
  const fade = motion && !motion.backwards ? FADE : undefined;
  const flight = motion && !motion.dragged ? arc(points[left], points[landed]) : undefined;
  return svg`<g transform=${translate(points[motion?.jump.over ?? 0])}>
      <g class="taken" ${playOnce(motion, fade)}>${marble(ORIGIN, 'peg')}</g>
    </g>
    ${motion && scene.celebration ? keyed(motion, celebration(scene, points[landed])) : nothing}
    <g transform=${translate(points[landed])}>
      <g class="moving" ${playOnce(motion, flight)}>${marble(ORIGIN, classes, numberOn(board, landed))}</g>
    </g>`;
}

/** Bursts around the last peg. For a full board won unaided, a ripple also runs through every hole. */
function celebration({ celebration: size, position }: Scene, last: Point): TemplateResult[] {
  if (!size) return [];
  const delayed = (point: Point, classes: string, radius: number, ms: number): TemplateResult =>
    svg`<g transform=${translate(point)}>
      <circle class=${classes} r=${radius} pathLength="24" .style=${`--delay:${ms}ms`} />
    </g>`;
  const bursts = Array.from({ length: BURSTS[size] }, (_, i) =>
    delayed(last, 'flourish', 60, i * BURST_PAUSE_MS),
  );
  const ripple = geometry(position.board).points.map((point) => {
    const distance = Math.hypot(point.x - last.x, point.y - last.y);
    return delayed(point, 'ripple', 30, distance * RIPPLE_MS_PER_UNIT);
  });
  return size === 'grand' ? [...ripple, ...bursts] : bursts;
}

/** Dashed rings around a bad jump's holes, and a cross beside its end. */
function wrongJump({ position, holes }: Scene): TemplateResult[] {
  const { points } = geometry(position.board);
  const ends = (['from', 'to'] as const).flatMap((end) =>
    points.filter((_, hole) => holes[hole].wrong === end),
  );
  const last = ends.at(-1);
  const cross = last ? [mark({ x: last.x + 34, y: last.y - 34 }, 'losing', '', 0.65)] : [];
  return [...ends.map(dashedRing), ...cross];
}
