import { type TemplateResult, html, nothing } from 'lit';
import type { Motion } from '../game/walkthrough.js';
import type { MessageKey } from '../locales/en.js';
import type { Say } from '../locales/translator.js';
import { boardDrawing, screenFrame } from './board-drawing.js';
import { type Point, SPACING, geometry } from './geometry.js';
import type { Mark, Scene } from './scene.js';

/** Where the player's attention is on the board. It listens to the board's events. */
export interface BoardCursor extends EventListenerObject {
  /** The hole that holds the board's one tab stop. */
  tabStop: number;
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

function holeLabel({ position, holes }: Scene, hole: number, say: Say): string {
  const { peg, jumps, mark, isWrong } = holes[hole];
  const words: MessageKey[] = [peg ? 'holePeg' : 'holeEmpty'];
  if (jumps) words.push('holeJumps');
  if (mark) words.push('holeTarget', ...MARK_WORDS[mark]);
  if (isWrong) words.push('holeWrong');
  if (hole === position.goal) words.push('holeGoal');
  return [
    position.board.holes[hole].name,
    ...words.map((word) => say(word, { count: jumps })),
  ].join(', ');
}

/** The drawing, with a transparent native button over each hole. */
export function boardView(
  scene: Scene,
  motion: Motion | undefined,
  cursor: BoardCursor,
  say: Say,
): TemplateResult {
  const { board } = scene.position;
  const { points, rowHeight } = geometry(board);
  const box = screenFrame(board);
  const across = (units: number): string => `${(100 * units) / box.width}%`;
  const down = (units: number): string => `${(100 * units) / box.height}%`;

  const cell = (hole: number): TemplateResult => {
    const { peg, jumps, mark } = scene.holes[hole];
    const [left, top] = [
      points[hole].x - SPACING / 2 - box.x,
      points[hole].y - rowHeight / 2 - box.y,
    ];
    return html`<div
      role="gridcell"
      aria-colindex=${board.holes[hole].column + 1}
      .style=${`left:${across(left)};top:${down(top)};width:${across(SPACING)};height:${down(rowHeight)}`}
    >
      <button
        part="hole"
        class=${jumps ? 'movable' : mark ? 'destination' : ''}
        data-hole=${board.holes[hole].name}
        tabindex=${hole === cursor.tabStop ? 0 : -1}
        aria-label=${holeLabel(scene, hole, say)}
        aria-pressed=${peg ? hole === scene.selected : nothing}
      ></button>
    </div>`;
  };

  return html`<div
      class="board"
      part="board"
      role="application"
      aria-label=${say('boardLabel')}
      aria-describedby="keys"
      tabindex="-1"
      @focus=${cursor}
      @click=${cursor}
    >
      ${boardDrawing(scene, motion, cursor.drag)}
      <div
        role="grid"
        aria-label=${say('board')}
        aria-colcount=${Math.max(...board.holes.map(({ column }) => column)) + 1}
        @keydown=${cursor}
        @focusin=${cursor}
        @focusout=${cursor}
        @pointerdown=${cursor}
        @pointermove=${cursor}
        @pointerup=${cursor}
        @pointercancel=${cursor}
        @pointerleave=${cursor}
      >
        ${board.rows.map((row) => (row.length ? html`<div role="row">${row.map(cell)}</div>` : ''))}
      </div>
    </div>
    <p id="keys" hidden>${say('keysHelp')}</p>`;
}
