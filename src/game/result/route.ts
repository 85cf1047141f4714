/** The starting figure of a win, with the route drawn on it and the longest chain foremost. */
import { type TemplateResult, svg } from 'lit';
import { translate } from '../../board/drawing/pieces.js';
import { circles, geometry } from '../../board/geometry.js';
import { holesOf, movesOf } from '../../core/rules/moves.js';
import { pegHoles } from '../../core/rules/position.js';
import type { Run } from '../player/run.js';
import { lineThrough } from '../player/scene.js';

/** With more, the moves cross too often to be followed, so only the longest is drawn. */
const MOST_MOVES_DRAWN = 12;

export function routeView({ start, jumps }: Run): TemplateResult {
  const { board } = start;
  const { points } = geometry(board);
  const moves = movesOf(jumps);
  const lengths = moves.map(({ length }) => length);
  const longest = lengths.lastIndexOf(Math.max(...lengths));
  const others = moves.length > MOST_MOVES_DRAWN ? [] : [...moves.keys()];
  const drawn = [...others.filter((index) => index !== longest), longest].filter((i) => moves[i]);
  const classOf = (index: number): string => (index === longest ? 'longest' : '');
  const line = (index: number): TemplateResult =>
    svg`<path class="move ${classOf(index)}" pathLength="1" d=${lineThrough(board, holesOf(moves[index]))} />`;
  const number = (index: number): TemplateResult =>
    svg`<g class="number ${classOf(index)}" transform=${translate(points[moves[index][0].from])}>
      <circle r="25" /><text y="10">${others.length ? index + 1 : ''}</text>
    </g>`;
  const figure = circles(
    pegHoles(start).map((hole) => points[hole]),
    36,
  );
  return svg`<g class="way">
    <path class="ghosts" d=${figure} />${drawn.map(line)}${drawn.map(number)}
  </g>`;
}
