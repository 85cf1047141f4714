import { type TemplateResult, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Board } from '../core/rules/board.js';
import type { MessageKey } from '../locales/en.js';
import type { Say } from '../platform/language/translator.js';
import { boardDrawing } from './drawing/board-drawing.js';
import { changedItems } from './drawing/changed-items.js';
import { plateDrawing, screenFrame } from './drawing/plate.js';
import { SPACING, geometry } from './geometry.js';
import type { BoardInput } from './input/board-input.js';
import type { Mark, Scene } from './scene.js';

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
  input: BoardInput,
  namesHoles: boolean,
  say: Say,
): TemplateResult {
  const { board, goal } = scene.position;
  const looks = scene.holes.map(
    ({ peg, jumps, mark, wrong }, hole) =>
      `${peg} ${jumps} ${mark} ${wrong} ${hole === scene.selected}`,
  );
  const rows = board.rows.filter((row) => row.length);
  const basis = [board, goal, say];
  const looksOfRows = rows.map((row) => row.map((hole) => looks[hole]));
  const rowView = (index: number): TemplateResult => {
    const row = rows[index];
    return html`<div role="row" .style=${guard([row], () => placeOfRow(board, row))}>
      ${changedItems(basis, looksOfRows[index], (place) => cellView(scene, row[place], say))}
    </div>`;
  };
  const columnCount = Math.max(...board.holes.map(({ column }) => column)) + 1;

  return html`<div
      class=${namesHoles ? 'board named' : 'board'}
      part="board"
      .style=${guard([board], () => shapeOf(board))}
      role="application"
      aria-label=${say('boardLabel')}
      aria-describedby="keys"
      translate="no"
      tabindex="-1"
      @focus=${input}
      @click=${input}
    >
      ${guard([board, goal], () => plateDrawing(board, goal))}${boardDrawing(scene, input.drag)}
      <div
        role="grid"
        aria-label=${say('board')}
        aria-colcount=${columnCount}
        @keydown=${input}
        @focusin=${input}
        @focusout=${input}
        @pointerdown=${input}
        @pointermove=${input}
        @pointerup=${input}
        @pointercancel=${input}
        @mouseleave=${input}
      >
        ${changedItems(basis, looksOfRows.map(String), rowView)}
      </div>
    </div>
    <p id="keys" hidden>${say('keysHelp')}</p>`;
}

function shapeOf(board: Board): string {
  const { width, height } = screenFrame(board);
  return `aspect-ratio:${width}/${height}`;
}

function cellView(scene: Scene, hole: number, say: Say): TemplateResult {
  const { board } = scene.position;
  const { name, column } = board.holes[hole];
  const { peg, jumps, mark } = scene.holes[hole];
  const destination = mark ? 'destination' : '';
  return html`<div
    role="gridcell"
    aria-colindex=${column + 1}
    .style=${guard([board], () => placeOfCell(board, hole))}
  >
    <button
      part="hole"
      class=${jumps ? 'movable' : destination}
      data-hole=${name}
      aria-label=${holeLabel(scene, hole, say)}
      aria-pressed=${peg ? hole === scene.selected : nothing}
    ></button>
  </div>`;
}

function placeOfRow(board: Board, [first]: readonly number[]): string {
  const { points, rowHeight } = geometry(board);
  const { y, height } = screenFrame(board);
  const down = (units: number): string => `${(100 * units) / height}%`;
  return `top:${down(points[first].y - rowHeight / 2 - y)};height:${down(rowHeight)}`;
}

/** Cells flow along their row. Positioned one by one, they would slow every paint. */
function placeOfCell(board: Board, hole: number): string {
  const { points } = geometry(board);
  const { x, width } = screenFrame(board);
  const across = (units: number): string => `${(100 * units) / width}%`;
  const isFirst = points[hole - 1]?.y !== points[hole].y;
  const edge = isFirst ? x : points[hole - 1].x + SPACING / 2;
  return `margin-left:${across(points[hole].x - SPACING / 2 - edge)};width:${across(SPACING)}`;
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
