import { shape } from '../../src/board/diagram.js';
import { SPACING, geometry } from '../../src/board/geometry.js';
import { elementOf } from '../../src/board/shape-element.js';
import { parseCode } from '../../src/core/rules/code.js';
import { hasPeg } from '../../src/core/rules/position.js';

const MARGIN = 0.8 * SPACING;

/** Draws a small picture of a puzzle. */
export function drawThumbnail(svg: SVGElement, code: string): void {
  const position = parseCode(code);
  const { points, plate, left, top, right, bottom } = geometry(position.board);
  const pegs = points.filter((_, hole) => hasPeg(position, hole));

  const width = right - left + 2 * MARGIN;
  const height = bottom - top + 2 * MARGIN;
  svg.setAttribute('viewBox', `${left - MARGIN} ${top - MARGIN} ${width} ${height}`);
  svg.replaceChildren(path('wood', plate), path('holes', dots(points)), path('pegs', dots(pegs)));
}

/** Each dot is a line of no length, to which the style sheet gives round ends. */
function dots(points: readonly { x: number; y: number }[]): string {
  return points.map(({ x, y }) => `M${x} ${y}h0`).join('');
}

function path(className: string, outline: string): Element {
  return elementOf(shape('path', { class: className, d: outline }));
}
