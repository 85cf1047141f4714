/** Blocks and helpers, drawn over the pegs. They are styled here, as they stand in the game's tree. */
import { type TemplateResult, svg } from 'lit';
import { translate } from '../../../board/drawing/pieces.js';
import { type Point, SPACING, geometry } from '../../../board/geometry.js';
import { type Position, hasPeg } from '../../../core/rules/position.js';
import type { Step } from '../steps.js';

const HALF = SPACING / 2;
/** Neighbouring blocks must not share a line. */
const INSET = 6;
const ROUNDING = 34;
const DIAMOND = 'M0-19 19 0 0 19-19 0Z';
const DOT = 'M0-14a14 14 0 1 0 .01 0Z';
/** Clockwise: the way along each side of a square. */
const WAYS: Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

const along = (from: Point, way: Point, distance: number): Point => ({
  x: from.x + way.x * distance,
  y: from.y + way.y * distance,
});
const pair = ({ x, y }: Point): string => `${x} ${y}`;

/** Walks clockwise round a block of square cells, with the block on its right. */
function outlinePath(cells: readonly Point[]): string {
  const isInside = (point: Point): boolean => cells.some((cell) => pair(cell) === pair(point));
  const corners: string[] = [];
  // The first cell in reading order has its top side on the outline.
  let cell = cells[0];
  let side = 0;
  do {
    const way = WAYS[side];
    const outwards = WAYS[(side + 3) % 4];
    const ahead = along(cell, way, SPACING);
    const aheadLeft = along(ahead, outwards, SPACING);
    const turnsLeft = isInside(ahead) && isInside(aheadLeft);
    if (isInside(ahead) && !turnsLeft) {
      cell = ahead;
      continue;
    }
    const onSide = along(cell, outwards, HALF - INSET);
    const corner = along(onSide, way, turnsLeft ? HALF + INSET : HALF - INSET);
    side = (side + (turnsLeft ? 3 : 1)) % 4;
    if (turnsLeft) cell = aheadLeft;
    const [before, after] = [along(corner, way, -ROUNDING), along(corner, WAYS[side], ROUNDING)];
    corners.push(`${pair(before)}Q${pair(corner)} ${pair(after)}`);
  } while (side !== 0 || pair(cell) !== pair(cells[0]));
  return `M${corners.join('L')}Z`;
}

export function blockOutline(cells: readonly Point[]): TemplateResult {
  const path = outlinePath(cells);
  return svg`<g class="block" fill="none">
    <path d=${path} stroke-width="10" .style=${'stroke:var(--paper)'} />
    <path d=${path} stroke-width="5" .style=${'stroke:var(--ink)'} />
  </g>`;
}

/** A block's place in the order, on one of its corners. */
export function blockNumber(cells: readonly Point[], number: number): TemplateResult {
  const { x, y } = cells[0];
  return svg`<g transform=${translate({ x: x - 28, y: y - 28 })}>
    <circle r="25" stroke-width="4" .style=${'fill:var(--paper);stroke:var(--ink)'} />
    <text y="12" font-size="34" font-weight="700" .style=${'visibility:inherit'}>${number}</text>
  </g>`;
}

/** The pegs that a step names. While a helper is away, a hollow diamond keeps its place. */
export function stepMarks({ helpers, away, jumper }: Step, position: Position): TemplateResult[] {
  const { points } = geometry(position.board);
  const sign = (hole: number, name: string, path: string): TemplateResult => svg`<path
    class=${name}
    transform=${translate(points[hole])}
    d=${path}
    stroke-width="4"
    .style=${`fill:${hasPeg(position, hole) ? 'var(--paper)' : 'none'};stroke:var(--ink)`}
  />`;
  const diamonds = [...helpers, away ?? []].flat().filter((hole) => hole !== jumper);
  return [
    ...diamonds.map((hole) => sign(hole, 'helper', DIAMOND)),
    ...(jumper === undefined ? [] : [sign(jumper, 'jumper', DOT)]),
  ];
}
