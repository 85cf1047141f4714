/** The printed diagram as plain data. It needs no DOM and no style sheet, and the engine uses it. */
import { type Position, hasPeg } from '../core/rules/position.js';
import { type Box, circles, frame, geometry, viewBox } from './geometry.js';

export const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
/** The screen's styles select on these names, to give a diagram the theme's colours. */
const INK = 'black';
const PAPER = 'white';
const FILE_WIDTH = 400;

/** An SVG element. */
export interface Shape {
  tag: string;
  attributes: Record<string, string | number>;
  content: Shape[] | string;
}

/** Radii, in the drawing's units. The plate's is how far it reaches beyond a hole's centre. */
const PLAIN = { plate: 66, hole: 32, peg: 36, rings: [43, 50] };
/** Holes as wide as their spacing allows, each still showing around its peg. */
const FOR_COUNTERS = { plate: 57, hole: 46, peg: 33, rings: [39, 46] };

export interface DiagramOptions {
  title?: string;
  /** Whether each hole has its name in it. */
  labels?: boolean;
  forCounters?: boolean;
  /** Whether its thinnest lines must survive newsprint. */
  isBold?: boolean;
}

export function shape(
  tag: string,
  attributes: Shape['attributes'],
  content: Shape['content'] = [],
): Shape {
  return { tag, attributes, content };
}

export function diagram(position: Position, options: DiagramOptions = {}): Shape {
  const { board } = position;
  const outline = geometry(board);
  const { plate } = options.forCounters ? FOR_COUNTERS : PLAIN;
  return drawing(frame(outline, plate + 2), [
    ...(options.title ? [shape('title', {}, options.title)] : []),
    shape('path', { d: outline.plate, 'stroke-width': 2 * plate }),
    shape('path', {
      d: outline.plate,
      'stroke-width': 2 * plate - (options.isBold ? 12 : 6),
      stroke: PAPER,
    }),
    ...(board.lattice === 'diagonal'
      ? [shape('path', { d: outline.lines, 'stroke-width': options.isBold ? 3 : 1 })]
      : []),
    ...holeShapes(position, options),
  ]);
}

export function drawing(box: Box, content: Shape[]): Shape {
  const pen = { fill: 'none', stroke: INK, 'stroke-width': 3, 'stroke-linecap': 'round' };
  return shape('svg', { viewBox: viewBox(box), role: 'img', ...pen }, content);
}

/** The holes, the pegs, the ring and the names. */
export function holeShapes(
  position: Position,
  { labels = true, forCounters, isBold }: DiagramOptions = {},
): Shape[] {
  const { board, goal } = position;
  const { points } = geometry(board);
  const radii = forCounters ? FOR_COUNTERS : PLAIN;
  const pegs = points.filter((_, hole) => hasPeg(position, hole));
  const rings = goal === null ? [] : radii.rings.map((radius) => circles([points[goal]], radius));
  const names = points.map(({ x, y }, hole) => {
    const fill = hasPeg(position, hole) ? PAPER : INK;
    return shape('text', { x, y: y + 12, fill }, board.holes[hole].name);
  });
  const type = { 'font-family': 'Arial,sans-serif', 'font-size': 34, 'text-anchor': 'middle' };
  return [
    shape('path', { d: circles(points, radii.hole), fill: PAPER, 'stroke-width': isBold ? 5 : 2 }),
    shape('path', { d: circles(pegs, radii.peg), fill: INK }),
    ...rings.map((d) => shape('path', { d, 'stroke-width': 4 })),
    ...(labels ? [shape('g', { stroke: 'none', ...type }, names)] : []),
  ];
}

/** The text of a stand-alone SVG file. */
export function svgFile(picture: Shape, extra: Shape['attributes'] = {}): string {
  const [, , width, height] = `${picture.attributes.viewBox}`.split(' ').map(Number);
  const size = { width: FILE_WIDTH, height: Math.round((FILE_WIDTH * height) / width) };
  const attributes = { xmlns: SVG_NAMESPACE, ...size, ...picture.attributes, ...extra };
  return markup({ ...picture, attributes });
}

function markup({ tag, attributes, content }: Shape): string {
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  const inside = typeof content === 'string' ? escaped(content) : content.map(markup).join('');
  return `<${tag}${pairs.join('')}>${inside}</${tag}>`;
}

function escaped(value: string | number): string {
  // XML has no way to write control characters or half a surrogate pair.
  const writable = `${value}`.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ');
  return writable.replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
