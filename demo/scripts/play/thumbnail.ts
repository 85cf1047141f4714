import { SPACING, geometry, hasPeg, parseCode } from '../rules.js';

const MARGIN = 0.8 * SPACING;

/** Draws a small picture of a puzzle. */
export function drawThumbnail(svg, code) {
  const position = parseCode(code);
  const { points, plate, left, top, right, bottom } = geometry(position.board);
  const pegs = points.filter((_, hole) => hasPeg(position, hole));

  const width = right - left + 2 * MARGIN;
  const height = bottom - top + 2 * MARGIN;
  svg.setAttribute('viewBox', `${left - MARGIN} ${top - MARGIN} ${width} ${height}`);
  svg.replaceChildren(path('wood', plate), path('holes', dots(points)), path('pegs', dots(pegs)));
}

/** Each dot is a line of no length, to which the style sheet gives round ends. */
function dots(points) {
  return points.map(({ x, y }) => `M${x} ${y}h0`).join('');
}

function path(className, outline) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', 'path');
  element.setAttribute('class', className);
  element.setAttribute('d', outline);
  return element;
}
