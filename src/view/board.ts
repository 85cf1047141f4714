import { type TemplateResult, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { MessageKey } from '../locales/en.js';
import type { Say } from '../locales/translator.js';
import { boardDrawing } from './board-drawing.js';
import { type Point, SPACING, geometry } from './geometry.js';
import { plateDrawing, screenFrame } from './plate.js';
import type { Mark, Scene } from './scene.js';

/** Where the player's attention is on the board. It listens to the board's events. */
export interface BoardCursor extends EventListenerObject {
  /** The hole under the pointer, or with the keyboard's focus. */
  pointedAt: number | undefined;
  drag: Point | undefined;
}

const MARK_WORDS: Record<Mark, MessageKey[]> = {
  target: [],
  hint: ['holeHint'],
  unproven: ['holeHint', 'holeUnproven'],
  winning: ['holeWinning'],
  losing: ['holeLosing'],
};

/** The drawing, with a transparent native button over each hole. */
export function boardView(
  scene: Scene,
  cursor: BoardCursor,
  namesHoles: boolean,
  say: Say,
): TemplateResult {
  const { board, goal } = scene.position;
  const cell = (hole: number): unknown => {
    const { peg, jumps, mark, wrong } = scene.holes[hole];
    const all = [board, goal, say, peg, jumps, mark, wrong, hole === scene.selected];
    return guard(all, () => cellView(scene, hole, say));
  };
  const rows = board.rows.filter((row) => row.length);
  const columnCount = Math.max(...board.holes.map(({ column }) => column)) + 1;

  return html`<div
      class=${namesHoles ? 'board named' : 'board'}
      part="board"
      role="application"
      aria-label=${say('boardLabel')}
      aria-describedby="keys"
      translate="no"
      tabindex="-1"
      @focus=${cursor}
      @click=${cursor}
    >
      ${guard([board, goal], () => plateDrawing(board, goal))}${boardDrawing(scene, cursor.drag)}
      <div
        role="grid"
        aria-label=${say('board')}
        aria-colcount=${columnCount}
        @keydown=${cursor}
        @focusin=${cursor}
        @focusout=${cursor}
        @pointerdown=${cursor}
        @pointermove=${cursor}
        @pointerup=${cursor}
        @pointercancel=${cursor}
        @pointerleave=${cursor}
        @touchend=${cursor}
      >
        ${rows.map((row) => html`<div role="row">${row.map(cell)}</div>`)}
      </div>
    </div>
    <p id="keys" hidden>${say('keysHelp')}</p>`;
}

function cellView(scene: Scene, hole: number, say: Say): TemplateResult {
  const { name, column } = scene.position.board.holes[hole];
  const { peg, jumps, mark } = scene.holes[hole];
  const destination = mark ? 'destination' : '';
  return html`<div role="gridcell" aria-colindex=${column + 1} .style=${placeOfCell(scene, hole)}>
    <button
      part="hole"
      class=${jumps ? 'movable' : destination}
      data-hole=${name}
      aria-label=${holeLabel(scene, hole, say)}
      aria-pressed=${peg ? hole === scene.selected : nothing}
    ></button>
  </div>`;
}

function placeOfCell({ position: { board } }: Scene, hole: number): string {
  const { points, rowHeight } = geometry(board);
  const box = screenFrame(board);
  const across = (units: number): string => `${(100 * units) / box.width}%`;
  const down = (units: number): string => `${(100 * units) / box.height}%`;
  const left = across(points[hole].x - SPACING / 2 - box.x);
  const top = down(points[hole].y - rowHeight / 2 - box.y);
  return `left:${left};top:${top};width:${across(SPACING)};height:${down(rowHeight)}`;
}

function holeLabel({ position, holes }: Scene, hole: number, say: Say): string {
  const { peg, jumps, mark, wrong } = holes[hole];
  const words: MessageKey[] = [peg ? 'holePeg' : 'holeEmpty'];
  if (jumps) words.push('holeJumps');
  if (mark) words.push('holeTarget', ...MARK_WORDS[mark]);
  if (wrong) words.push('holeWrong');
  if (hole === position.goal) words.push('holeGoal');
  const { name } = position.board.holes[hole];
  return [name, ...words.map((word) => say(word, { count: jumps }))].join(', ');
}
