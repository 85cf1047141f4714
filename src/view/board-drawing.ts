import { type TemplateResult, html, svg } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Motion } from '../game/walkthrough.js';
import type { Board } from '../rules/board.js';
import { isWon } from '../rules/position.js';
import { boardGradients } from './board-gradients.js';
import { type Box, type Point, circles, frame, geometry, goalRing, viewBox } from './geometry.js';
import type { Mark, Scene } from './scene.js';

const MARK_SHAPES: Record<Mark, string> = {
  target: 'M-14 0H14M0-14V14',
  hint: 'M0-17 5-6 17-5 8 3 11 15 0 9-11 15-8 3-17-5-5-6Z',
  unproven: 'M-8-8C-8-20 9-20 9-8 9-2 0-2 0 5M0 16V17',
  winning: 'M-14 1-4 11 14-10',
  losing: 'M-11-11 11 11M11-11-11 11',
};

/** Square boards leave room beside the plate for their letters and numbers. */
export function screenFrame(board: Board): Box {
  return frame(geometry(board), board.lattice === 'triangular' ? 86 : 106);
}

function translate({ x, y }: Point): string {
  return `translate(${x} ${y})`;
}

function marble(point: Point, label: string, classes: string, style = ''): TemplateResult {
  return svg`<g transform=${translate(point)}><g class=${classes} .style=${style}>
    <circle cx="3" cy="8" r="41" fill="url(#shadow)" />
    <circle class="marble" r="36" />
    <circle r="36" fill="url(#light)" />
    <circle class="cue" r="29" />
    <text y="7">${label}</text>
  </g></g>`;
}

/** `drag` is how far the selected peg has been pulled from its hole. */
export function boardDrawing(
  scene: Scene,
  motion: Motion | undefined,
  drag: Point | undefined,
): TemplateResult {
  const { position, preview } = scene;
  const { board } = position;
  const shape = geometry(board);
  return html`<svg
    viewBox=${viewBox(screenFrame(board))}
    width="536"
    font-size="19"
    aria-hidden="true"
    translate="no"
  >
    ${boardGradients}
    <g class="plate">
      <path class="edge" d=${shape.plate} transform="translate(0 8)" />
      <path class="edge shade" d=${shape.plate} transform="translate(0 8)" />
      <path class="rim" d=${shape.plate} />
      <path class="rim shade" d=${shape.plate} />
      <path class="face" d=${shape.plate} />
      <path class="grain" d=${shape.plate} stroke="url(#grain)" />
    </g>
    <path class="lines" d=${shape.lines} />
    ${preview && route(shape.points[preview.from], shape.points[preview.to])}
    <path class="lips" d=${circles(shape.points, 26)} transform="translate(0 2)" />
    <path class="floors" d=${circles(shape.points, 24)} />
    ${pits(board)}
    <path class="ring" d=${goalRing(shape, position.goal)} />
    ${board.lattice === 'triangular' ? '' : sideLabels(board)} ${restingPegs(scene, motion, drag)}
    ${marks(scene)} ${motion && keyed(motion, movement(scene, motion, drag))}
    ${wrongJump(shape.points, scene.wrong)} ${drag && draggedPeg(scene, drag)}
  </svg>`;
}

function pits(board: Board): TemplateResult[] {
  return geometry(board).points.map(
    (point, hole) => svg`<g transform=${translate(point)}>
      <circle class="pit" r="24" />
      <circle r="24" fill="url(#recess)" />
      <text y="7">${label(board, hole)}</text>
    </g>`,
  );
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
function restingPegs(
  scene: Scene,
  motion: Motion | undefined,
  drag: Point | undefined,
): (TemplateResult | '')[] {
  const { board } = scene.position;
  const landed = motion && endsOf(motion).landed;
  const dragged = drag && scene.selected;
  return geometry(board).points.map((point, hole) => {
    const isResting = scene.holes[hole].peg && hole !== landed && hole !== dragged;
    return isResting ? marble(point, label(board, hole), pegClasses(scene, hole)) : '';
  });
}

function draggedPeg({ position, selected }: Scene, drag: Point): TemplateResult | '' {
  if (selected === undefined) return '';
  const { x, y } = geometry(position.board).points[selected];
  return marble({ x: x + drag.x, y: y + drag.y }, '', 'peg held');
}

function marks({ position: { board }, holes }: Scene): (TemplateResult | '')[] {
  const { points } = geometry(board);
  return holes.map(({ mark }, hole) => {
    if (!mark) return '';
    return svg`<g class="mark ${mark}" transform=${translate(points[hole])}>
      <circle r="31" />
      <path d=${MARK_SHAPES[mark]} />
      <text y="44">${label(board, hole)}</text>
    </g>`;
  });
}

/** Made anew for each motion, which is what starts its animations. */
function movement(scene: Scene, motion: Motion, drag: Point | undefined): TemplateResult {
  const { board } = scene.position;
  const { points } = geometry(board);
  const { left, landed } = endsOf(motion);
  const from = points[left];
  const to = points[landed];
  const isDraggedAgain = drag && scene.selected === landed;
  const look = isDraggedAgain ? 'lifted' : pegClasses(scene, landed);
  const classes = motion.dragged ? look : `${look} arriving`;
  const startOffset = `--x:${from.x - to.x}px;--y:${from.y - to.y}px`;
  return svg`
    ${motion.backwards ? '' : marble(points[motion.jump.over], '', 'peg taken')}
    ${isWon(scene.position) ? flourish(to) : ''}
    ${marble(to, label(board, landed), classes, startOffset)}`;
}

function flourish(point: Point): TemplateResult {
  return svg`<g transform=${translate(point)}>
    <circle class="flourish" r="60" pathLength="24" />
  </g>`;
}

/** Dashed rings around the bad jump's holes, and a cross beside its end. Both holes stay in view. */
function wrongJump(points: Point[], { from, to }: Scene['wrong']): TemplateResult {
  const ends = [from, to].filter((hole) => hole !== undefined).map((hole) => points[hole]);
  const last = ends.at(-1);
  return svg`${ends.map(dashedRing)}${last && crossBeside(last)}`;
}

function dashedRing(point: Point): TemplateResult {
  return svg`<g class="wrong-hole" transform=${translate(point)}>
    <circle r="44" />
    <circle r="44" />
  </g>`;
}

function crossBeside({ x, y }: Point): TemplateResult {
  return svg`<g class="mark losing" transform="${translate({ x: x + 34, y: y - 34 })} scale(.7)">
    <circle r="28" />
    <path d=${MARK_SHAPES.losing} />
  </g>`;
}

/** An arc from a peg to its landing hole, bowed so as to pass the peg that it takes. */
function route(from: Point, to: Point): TemplateResult {
  const across = to.x - from.x;
  const down = to.y - from.y;
  const bow = across < 0 ? -0.5 : 0.5;
  const control = `${across / 2 + down * bow} ${down / 2 - across * bow}`;
  return svg`<path class="route" d="M${from.x} ${from.y}q${control} ${across} ${down}" />`;
}

/** A triangle's holes carry their own numbers. */
function label({ lattice, holes }: Board, hole: number): string {
  return lattice === 'triangular' ? holes[hole].name : '';
}

/** Other boards have letters along the top and numbers down the side. */
function sideLabels(board: Board): TemplateResult[] {
  const { points, left, top } = geometry(board);
  const labels = new Map<string, Point>();
  board.holes.forEach(({ name }, hole) => {
    labels.set(name[0], { x: points[hole].x, y: top - 82 });
    labels.set(name.slice(1), { x: left - 91, y: points[hole].y + 10 });
  });
  // A wider board is drawn smaller, so its labels are made larger to stay legible on a phone.
  const size = Math.min(34, screenFrame(board).width / 28);
  return [...labels].map(
    ([name, { x, y }]) => svg`<text class="side" x=${x} y=${y} font-size=${size}>${name}</text>`,
  );
}
