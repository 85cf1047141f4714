import { type TemplateResult, html, svg } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Motion } from '../game/walkthrough.js';
import type { Board } from '../rules/board.js';
import { isWon } from '../rules/position.js';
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

const at = ({ x, y }: Point): string => `translate(${x} ${y})`;

function marble(point: Point, label: string, classes: string, style = ''): TemplateResult {
  return svg`<g transform=${at(point)}><g class=${classes} .style=${style}>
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
  const { position, holes, selected, preview } = scene;
  const { board } = position;
  const shape = geometry(board);
  const { points, plate } = shape;
  const landed = motion && (motion.backwards ? motion.jump.from : motion.jump.to);
  const pegClasses = (hole: number): string =>
    `peg ${hole === (preview?.from ?? selected) ? 'held' : holes[hole].jumps ? 'free' : ''} ${hole === preview?.over ? 'doomed' : ''}`;
  const inAir = (hole: number): boolean => hole === landed || (!!drag && hole === selected);

  return html`<svg
    viewBox=${viewBox(screenFrame(board))}
    width="536"
    font-size="19"
    aria-hidden="true"
  >
    <radialGradient id="light" cx=".36" cy=".28" r=".8">
      <stop stop-color="#fff" stop-opacity=".85" />
      <stop offset=".17" stop-color="#fff" stop-opacity=".3" />
      <stop offset=".5" stop-color="#fff" stop-opacity="0" />
      <stop offset=".5" stop-opacity="0" />
      <stop offset="1" stop-opacity=".5" />
    </radialGradient>
    <radialGradient id="shadow">
      <stop offset=".7" stop-opacity=".4" />
      <stop offset="1" stop-opacity="0" />
    </radialGradient>
    <radialGradient id="recess" cy=".66" r=".68">
      <stop offset=".55" stop-opacity="0" />
      <stop offset="1" stop-opacity=".5" />
    </radialGradient>
    <linearGradient
      id="grain"
      gradientUnits="userSpaceOnUse"
      x2="14"
      y2="130"
      spreadMethod="reflect"
    >
      ${[0, 4, 1, 3, 0, 1, 5, 1, 2, 0].map((depth, i) => svg`<stop offset=${i / 9} stop-color="#630" stop-opacity=${depth / 50} />`)}
    </linearGradient>
    <g class="plate">
      <path class="edge" d=${plate} transform="translate(0 8)" />
      <path class="rim" d=${plate} />
      <path class="face" d=${plate} />
      <path class="grain" d=${plate} stroke="url(#grain)" />
    </g>
    <path class="lines" d=${shape.lines} />
    ${preview ? svg`<path class="route" d=${route(points[preview.from], points[preview.to])} />` : ''}
    <path class="lips" d=${circles(points, 25)} transform="translate(0 2)" />
    ${points.map((point, hole) => svg`<g transform=${at(point)}><circle class="pit" r="24" /><circle r="24" fill="url(#recess)" /><text y="7">${label(board, hole)}</text></g>`)}
    <path class="ring" d=${goalRing(shape, position.goal)} />
    ${board.lattice === 'triangular' ? '' : sideLabels(board)}
    ${points.map((point, hole) => (holes[hole].peg && !inAir(hole) ? marble(point, label(board, hole), pegClasses(hole)) : ''))}
    ${holes.map(({ mark }, hole) => mark && svg`<g class="mark ${mark}" transform=${at(points[hole])}><circle r="31" /><path d=${MARK_SHAPES[mark]} /><text y="44">${label(board, hole)}</text></g>`)}
    ${motion && keyed(motion, movement(board, motion, drag && selected === landed ? 'lifted' : pegClasses(landed!), isWon(position)))}
    ${wrongJump(points, scene.wrong)}
    ${drag && selected !== undefined ? marble({ x: points[selected].x + drag.x, y: points[selected].y + drag.y }, '', 'peg held') : ''}
  </svg>`;
}

/** Made anew for each motion, which is what starts its animations. */
function movement(
  board: Board,
  { jump, backwards, dragged }: Motion,
  classes: string,
  won: boolean,
): TemplateResult {
  const { points } = geometry(board);
  const [left, landed] = backwards ? [jump.to, jump.from] : [jump.from, jump.to];
  const [from, to] = [points[left], points[landed]];
  return svg`
    ${backwards ? '' : marble(points[jump.over], '', 'peg taken')}
    ${won ? svg`<g transform=${at(to)}><circle class="flourish" r="60" pathLength="24" /></g>` : ''}
    ${marble(to, label(board, landed), `${classes} ${dragged ? '' : 'arriving'}`, `--x:${from.x - to.x}px;--y:${from.y - to.y}px`)}`;
}

/** Dashed rings around the bad jump's holes, and a cross beside its end. Both holes stay in view. */
function wrongJump(points: Point[], { from, to }: Scene['wrong']): TemplateResult {
  const ends = [from, to].flatMap((hole) => (hole === undefined ? [] : points[hole]));
  const last = ends.at(-1);
  return svg`
    ${ends.map((end) => svg`<g class="wrong-hole" transform=${at(end)}><circle r="44" /><circle r="44" /></g>`)}
    ${last && svg`<g class="mark losing" transform="${at({ x: last.x + 34, y: last.y - 34 })} scale(.7)"><circle r="28" /><path d=${MARK_SHAPES.losing} /></g>`}`;
}

/** An arc from a peg to its landing hole, bowed so as to pass the peg that it takes. */
function route(from: Point, to: Point): string {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const bow = (across < 0 ? -1 : 1) * 0.5;
  return `M${from.x} ${from.y}q${across / 2 + down * bow} ${down / 2 - across * bow} ${across} ${down}`;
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
