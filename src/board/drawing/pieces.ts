/** The things that stand on a board, for the game and for the pictures that explain it. */
import { type TemplateResult, nothing, svg } from 'lit';
import type { Point } from '../geometry.js';
import type { JudgedMark, Mark } from '../scene.js';

const MARK_SHAPES: Record<Mark | JudgedMark, string> = {
  target: 'M-14 0H14M0-14V14',
  hint: 'M0-17 5-6 17-5 8 3 11 15 0 9-11 15-8 3-17-5-5-6Z',
  unproven: 'M-8-8C-8-20 9-20 9-8 9-2 0-2 0 5M0 16V17',
  winning: 'M-14 1-4 11 14-10',
  slow: 'M0-15 15 0 0 15-15 0Z',
  losing: 'M-11-11 11 11M11-11-11 11',
};

export function translate({ x, y }: Point): string {
  return `translate(${x} ${y})`;
}

function name(label: string, x: number, y: number): unknown {
  return label ? svg`<text x=${x} y=${y}>${label}</text>` : nothing;
}

export function pit({ x, y }: Point, label = ''): TemplateResult {
  return svg`
    <circle class="lip" cx=${x} cy=${y} r="28" />
    <circle class="floor" cx=${x} cy=${y} r="24" />
    <circle class=${label ? 'pit numbered' : 'pit'} cx=${x} cy=${y} r="24" />
    <circle class="shading" cx=${x} cy=${y} r="24" fill="url(#recess)" />${name(label, x, y + 8)}`;
}

export function marble({ x, y }: Point, classes: string, label = ''): TemplateResult {
  return svg`<g class=${classes}>
    <circle class="shading" cx=${x + 3} cy=${y + 8} r="41" fill="url(#shadow)" />
    <circle class="marble" cx=${x} cy=${y} r="36" />
    <circle class="shading" cx=${x} cy=${y} r="36" fill="url(#light)" />
    <circle class="cue" cx=${x} cy=${y} r="29" />${name(label, x, y + 8)}
  </g>`;
}

export function mark(point: Point, kind: Mark | JudgedMark, label = '', scale = 1): TemplateResult {
  return svg`<g class="mark ${kind}" transform="${translate(point)} scale(${scale})">
    <circle r="31" />
    <path d=${MARK_SHAPES[kind]} />${name(label, 0, 46)}
  </g>`;
}

/** Wide enough to show around a peg. */
export function ring(point: Point): TemplateResult {
  return svg`<g class="ring" transform=${translate(point)}>
    <circle class="halo" r="46.5" />
    <circle r="43" />
    <circle r="50" />
  </g>`;
}

/** Around a hole of a bad jump, which stays in view inside it. */
export function dashedRing(point: Point): TemplateResult {
  return svg`<g class="wrong-hole" transform=${translate(point)}>
    <circle r="44" />
    <circle r="44" />
  </g>`;
}

/** A dotted arc from a peg to its landing hole, bowed so as to pass the peg that it takes. */
export function route(from: Point, to: Point): TemplateResult {
  const across = to.x - from.x;
  const down = to.y - from.y;
  const bow = across < 0 ? -0.5 : 0.5;
  const control = `${across / 2 + down * bow} ${down / 2 - across * bow}`;
  return svg`<path class="route" d="M${from.x} ${from.y}q${control} ${across} ${down}" />`;
}

/** A straight arrow over the pegs, with its verdict behind its head. */
export function judgedArrow(from: Point, to: Point, kind: JudgedMark): TemplateResult {
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const tip = Math.hypot(to.x - from.x, to.y - from.y) - 8;
  // Several jumps may share a peg or a hole, so each verdict sits part of the way along its own.
  const along = { x: from.x + (to.x - from.x) * 0.72, y: from.y + (to.y - from.y) * 0.72 };
  const shape = `M18 0H${tip}m-17-14 17 14-17 14`;
  return svg`<g class="arrow ${kind}" transform="${translate(from)} rotate(${degrees})">
      <path class="halo" d=${shape} />
      <path d=${shape} />
    </g>${mark(along, kind, '', 0.72)}`;
}
