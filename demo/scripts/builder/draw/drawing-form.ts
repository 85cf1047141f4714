// Where a puzzle is drawn or pasted. It edits the `puzzle` attribute.
import { type TemplateResult, html, nothing } from 'lit';
import { readPuzzle } from '../../../../src/core/reading/puzzle.js';
import { MAX_HOLES, MAX_SPAN, type Place } from '../../../../src/core/rules/board.js';
import { isLattice, parseCode } from '../../../../src/core/rules/code.js';
import type { Position } from '../../../../src/core/rules/position.js';
import { generate } from '../../../../src/engine/api.js';
import { Drawing } from '../../../../src/features/editor/drawing.js';
import { PositionEditor, type Tool } from '../../../../src/features/editor/position-editor.js';
import { inEnglish } from '../../problems.js';
import { button, radios, select, textarea } from '../controls.js';
import { desk } from '../desk.js';
import { BOARDS } from '../fields.js';
import { verdictView } from '../verdict/verdict.js';
import { describe, gridView } from './grid.js';

/** Peg also takes a peg out, so that one tool does for most. */
const TOOLS = { flip: 'Peg', hole: 'Hole', ring: 'Last peg' };
const OWN_SHAPES = {
  square: 'Own shape: square',
  diagonal: 'Own shape: diagonal jumps',
  triangular: 'Own shape: triangular',
};
const SPANS = Object.fromEntries(Array.from({ length: MAX_SPAN }, (_, i) => [i + 1, `${i + 1}`]));
const REFUSALS = {
  namedBoard: 'To remove holes, choose a board of your own shape.',
  tooManyHoles: `A board has at most ${MAX_HOLES} holes.`,
};

const fullBoard = (board: string): Drawing => Drawing.of(parseCode(generate({ board }).puzzle));
/** The three lattices share one drawing, since a change of lattice keeps it whole. */
const shelfFor = (board: string): string => (isLattice(board) ? 'own' : board);

class DrawingForm {
  #editor!: PositionEditor;
  /** The value of `puzzle` that the editor shows. */
  #puzzle = '';
  /** The latest work on each board, so that passing through the Board list loses none. */
  readonly #shelves = new Map<string, Drawing>();
  #tool = 'flip';
  #diagram = '';
  #diagramFault = '';
  #status = '';

  /** A pasted `puzzle` may be a diagram, which a list of specials could not hold. */
  get code(): string {
    return this.#editor.drawing.code;
  }

  view(): TemplateResult {
    this.#follow(desk.work.attributes.puzzle);
    const editor = this.#editor;
    const { drawing } = editor;
    if (this.#tool === 'erase' && !drawing.isOwnShape) this.#tool = 'flip';
    const board = { name: 'drawn-board', label: 'Board', value: drawing.board.name };
    const tool = { name: 'tool', label: 'What a press places', value: this.#tool };
    const diagram = {
      name: 'diagram',
      label: 'One row to a line: x is a peg, o a hole',
      value: this.#diagram,
    };
    const span = (
      name: string,
      label: string,
      value: number,
      size: (count: number) => [number, number],
    ) =>
      select(
        {
          name,
          label,
          value: `${value}`,
          set: (count) => this.#edit(() => editor.resize(...size(+count))),
        },
        SPANS,
      );
    const spans = [
      span('rows', 'Rows', drawing.rows, (rows) => [rows, drawing.columns]),
      span('columns', 'Columns', drawing.columns, (columns) => [drawing.rows, columns]),
    ];
    return html`<div class="fields drawn-on">
        ${select({ ...board, set: (name) => this.#changeBoard(name) }, { ...BOARDS, ...OWN_SHAPES })}
        ${drawing.isOwnShape ? spans : nothing}
      </div>
      ${radios({ ...tool, set: (name) => (this.#tool = name) }, { ...TOOLS, ...(drawing.isOwnShape && { erase: 'No hole' }) })}
      ${verdictView()}
      <div class="plate" role="application" aria-label="Drawing" aria-describedby="keys">
        ${gridView(drawing, (place, byKey) => this.#press(place, byKey))}
      </div>
      <p id="keys" class="unseen">
        Arrow keys move. X places a peg, O a hole and R the last peg’s ring. Delete removes a hole.
      </p>
      <div class="actions">
        ${button('undo-drawing', 'Undo', () => this.#edit(() => editor.undo()))}
        ${button('fill', 'All pegs', () => this.#edit(() => editor.fill()))}
        ${button('empty', 'No pegs', () => this.#edit(() => editor.empty()))}
        <p id="drawing-status" class="note" role="status">${this.#status}</p>
      </div>
      <details>
        <summary>Paste a diagram or a code</summary>
        ${textarea({ ...diagram, set: (text) => this.#takeDiagram(text) })}
        <p id="diagram-fault" class="warning" role="status">${this.#diagramFault}</p>
      </details>`;
  }

  /** A puzzle that cannot be read stays in the work until the first stroke, and the verdict says why. */
  #follow(puzzle: string): void {
    if (puzzle === this.#puzzle) return;
    this.#puzzle = puzzle;
    try {
      this.#editor = new PositionEditor(readPuzzle(puzzle));
    } catch {
      this.#editor = new PositionEditor(fullBoard('english').withEveryHole('hole'));
    }
    this.#shelve();
  }

  #shelve(): void {
    this.#shelves.set(shelfFor(this.#editor.drawing.board.name), this.#editor.drawing);
  }

  #edit(change: () => string | void, isWork = true): void {
    this.#status = change() ?? '';
    if (isWork) this.#shelve();
    this.#puzzle = this.#editor.drawing.code;
    desk.edit({ puzzle: this.#puzzle });
  }

  #press(place: Place, tool = this.#tool as Tool): void {
    this.#edit(() => {
      const refusal = this.#editor.use(tool, place);
      return refusal ? REFUSALS[refusal] : describe(this.#editor.drawing, place);
    });
  }

  /** With no work on it yet, a named board starts full, and a lattice takes the drawing on show. */
  #changeBoard(board: string): void {
    const shelved = this.#shelves.get(shelfFor(board));
    const drawing = isLattice(board)
      ? (shelved ?? this.#editor.drawing).withLattice(board)
      : (shelved ?? fullBoard(board));
    this.#edit(() => this.#editor.replace(drawing), false);
  }

  #takeDiagram(text: string): void {
    [this.#diagram, this.#diagramFault] = [text, ''];
    try {
      const drawing = Drawing.of(readDiagram(text, this.#editor.drawing));
      this.#edit(() => this.#editor.replace(drawing));
    } catch (error) {
      this.#diagramFault = text.trim() && inEnglish(error);
      desk.changed();
    }
  }
}

/** The lattice on show is only a guess at what the diagram is meant to be. */
function readDiagram(text: string, { isOwnShape, board }: Drawing): Position {
  try {
    return readPuzzle(text, isOwnShape ? board.name : '');
  } catch {
    return readPuzzle(text);
  }
}

export const drawingForm = new DrawingForm();
