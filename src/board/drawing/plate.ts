/** The part of the drawing that no jump changes. It has a layer of its own, and is painted once. */
import { type TemplateResult, html, nothing, svg } from 'lit';
import type { Board } from '../../core/rules/board.js';
import { type Box, type Point, frame, geometry, viewBox } from '../geometry.js';
import { boardGradients } from './board-gradients.js';
import { pit, ring } from './pieces.js';

/** Square boards leave room beside the plate for their letters and numbers. */
export function screenFrame(board: Board): Box {
  return frame(geometry(board), board.lattice === 'triangular' ? 86 : 106);
}

/** A triangle's holes carry their own numbers. */
export function numberOn({ lattice, holes }: Board, hole: number): string {
  return lattice === 'triangular' ? holes[hole].name : '';
}

export function plateDrawing(board: Board, goal: number | null): TemplateResult {
  const { plate, flatPlate, lines, points } = geometry(board);
  return html`<svg class="ground" viewBox=${viewBox(screenFrame(board))} aria-hidden="true">
    ${boardGradients}${plateShape(plate, flatPlate)}
    <path class="lines" d=${lines} />
    ${points.map((point, hole) => pit(point, numberOn(board, hole)))}
    ${goal === null ? nothing : ring(points[goal])}
    ${board.lattice === 'triangular' ? nothing : sideLabels(board)}
  </svg>`;
}

/** Wide strokes along a path. The shades are translucent, so that they suit any colour. */
export function plateShape(path: string, flatPath = path): TemplateResult {
  return svg`<g class="plate">
    <path class="edge shading" d=${path} transform="translate(0 8)" />
    <path class="edge shading darker" d=${path} transform="translate(0 8)" />
    <path class="border" d=${path} />
    <path class="rim" d=${path} />
    <path class="rim shading lighter" d=${path} />
    <path class="face" d=${path} />
    <path class="shading" d=${path} stroke="url(#grain)" />
    <path class="flat-edge" d=${flatPath} />
    <path class="flat-face" d=${flatPath} />
  </g>`;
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
  const size = Math.min(34, screenFrame(board).width / 26);
  return [...labels].map(
    ([name, { x, y }]) => svg`<text class="side" x=${x} y=${y} font-size=${size}>${name}</text>`,
  );
}
