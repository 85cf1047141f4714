// Where a puzzle is drawn or pasted. It edits the `puzzle` attribute.
import { type TemplateResult, html, nothing } from 'lit';
import { readPuzzle } from '../../../../src/core/reading/puzzle.js';
import { MAX_HOLES, MAX_SPAN, type Place } from '../../../../src/core/rules/board.js';
import { isLattice, parseCode } from '../../../../src/core/rules/code.js';
import type { Position } from '../../../../src/core/rules/position.js';
import { boardNames } from '../../../../src/core/texts/board-names.js';
import { generate } from '../../../../src/engine/api.js';
import { Drawing } from '../../../../src/features/editor/drawing.js';
import { PositionEditor, type Tool } from '../../../../src/features/editor/position-editor.js';
import { inEnglish } from '../../problems.js';
import { button, pageControl, radios, select, textarea } from '../controls.js';
import { asSpecialView } from '../days/days.js';
import { desk } from '../desk.js';
import { verdict, verdictView } from '../verdict/verdict.js';
import { describe, gridView } from './grid.js';

/** Peg also takes a peg out, so that one tool does for most. */
const TOOLS = { flip: 'Peg', hole: 'Hole', ring: 'Last peg' };
const ALL_BOARDS = {
  ...boardNames,
  square: 'Own shape: square',
  diagonal: 'Own shape: diagonal jumps',
  triangular: 'Own shape: triangular',
};
const SPANS = Object.fromEntries(Array.from({ length: MAX_SPAN }, (_, i) => [i + 1, `${i + 1}`]));
const REFUSALS = {
  namedBoard: 'To remove holes, choose a board of your own shape.',
  tooManyHoles: `A board has at most ${MAX_HOLES} holes.`,
};

const tool = pageControl('tool', 'What a press places', 'flip');
const diagram = pageControl('diagram', 'One row to a line: x is a peg, o a hole');
/** The latest work on each board, so that passing through the Board list loses none. */
const shelves = new Map<string, Drawing>();
let editor: PositionEditor;
/** The value of `puzzle` that the editor shows. */
let shown = '';
let status = '';
let diagramFault = '';

const fullBoard = (board: string): Drawing => Drawing.of(parseCode(generate({ board }).puzzle));
/** The three lattices share one drawing, since a change of lattice keeps it whole. */
const shelfFor = (board: string): string => (isLattice(board) ? 'own' : board);

export function drawingView(): TemplateResult {
  follow(desk.work.attributes.puzzle);
  const { drawing } = editor;
  const tools = { ...TOOLS, ...(drawing.isOwnShape && { erase: 'No hole' }) };
  if (!(tool.value in tools)) tool.value = 'flip';
  const board = { name: 'drawn-on', label: 'Board', value: drawing.board.name, set: changeBoard };
  return html`<div class="fields drawn-on">
      ${select(board, ALL_BOARDS)}
      ${drawing.isOwnShape ? [spanField('rows', 'Rows'), spanField('columns', 'Columns')] : nothing}
    </div>
    ${radios(tool, tools)} ${verdictView()}
    <div class="plate" role="application" aria-label="Drawing" aria-describedby="keys">
      ${gridView(drawing, press)}
    </div>
    <p id="keys" class="unseen">
      Arrow keys move. X places a peg, O a hole and R the last peg’s ring. Delete removes a hole.
    </p>
    <div class="actions">
      ${button('undo-drawing', 'Undo', () => edit(() => editor.undo()))}
      ${button('fill', 'All pegs', () => edit(() => editor.fill()))}
      ${button('empty', 'No pegs', () => edit(() => editor.empty()))}
      <p id="drawing-status" class="note" role="status">${status}</p>
    </div>
    <details>
      <summary>Paste a diagram or a code</summary>
      ${textarea({ ...diagram, set: takeDiagram })}
      <p id="diagram-fault" class="warning" role="status">${diagramFault}</p>
    </details>
    ${asSpecialView(verdict().tone === 'good' ? drawing.code : '')}`;
}

function spanField(name: 'rows' | 'columns', label: string): TemplateResult {
  const size = { rows: editor.drawing.rows, columns: editor.drawing.columns };
  const set = (count: string): void => {
    size[name] = Number(count);
    edit(() => editor.resize(size.rows, size.columns));
  };
  return select({ name, label, value: `${size[name]}`, set }, SPANS);
}

/** A puzzle that cannot be read stays in the work until the first stroke, and the verdict says why. */
function follow(puzzle: string): void {
  if (puzzle === shown) return;
  shown = puzzle;
  try {
    editor = new PositionEditor(readPuzzle(puzzle));
  } catch {
    editor = new PositionEditor(fullBoard('english').withEveryHole('hole'));
  }
  shelves.set(shelfFor(editor.drawing.board.name), editor.drawing);
}

function edit(change: () => void): void {
  status = '';
  change();
  shelves.set(shelfFor(editor.drawing.board.name), editor.drawing);
  shown = editor.drawing.code;
  desk.edit({ puzzle: shown });
}

function press(place: Place, byKey?: Tool): void {
  edit(() => {
    const refusal = editor.use(byKey ?? (tool.value as Tool), place);
    status = refusal ? REFUSALS[refusal] : describe(editor.drawing, place);
  });
}

/** With no work on it yet, a named board starts full, and a lattice takes the drawing on show. */
function changeBoard(board: string): void {
  const shelved = shelves.get(shelfFor(board));
  if (isLattice(board)) edit(() => editor.replace((shelved ?? editor.drawing).withLattice(board)));
  else edit(() => editor.replace(shelved ?? fullBoard(board)));
}

function takeDiagram(text: string): void {
  [diagram.value, diagramFault] = [text, ''];
  try {
    edit(() => editor.replace(Drawing.of(readDiagram(text, editor.drawing))));
  } catch (error) {
    diagramFault = text.trim() && inEnglish(error);
    desk.changed();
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
