import { readPuzzle } from '../../../../src/core/reading/puzzle.js';
import { MAX_HOLES, MAX_SPAN, type Place } from '../../../../src/core/rules/board.js';
import { CLASSICS } from '../../../../src/core/rules/classics.js';
import { parseCode } from '../../../../src/core/rules/code.js';
import { type Position, countPegs } from '../../../../src/core/rules/position.js';
import { Drawing } from '../../../../src/features/editor/drawing.js';
import {
  PositionEditor,
  type Tool,
  type ToolRefusal,
} from '../../../../src/features/editor/position-editor.js';
import { choose, chosenIn, fieldOf, find, findAll } from '../../dom.js';
import { inEnglish } from '../../problems.js';
import { readDrawing, writeDrawing } from './drawing-text.js';
import { Grid, describe } from './grid.js';
import { Shelves } from './shelves.js';

/** By the value of its radio button. Peg also takes a peg out, so that one tool does for most. */
const TOOLS: Record<string, Tool> = { peg: 'flip', hole: 'hole', ring: 'ring', erase: 'erase' };
const REFUSALS: Record<ToolRefusal, string> = {
  namedBoard: 'To remove holes, choose a board of your own shape.',
  tooManyHoles: `A board has at most ${MAX_HOLES} holes.`,
};

/** The form in which a puzzle is drawn or pasted. */
export class DrawingForm {
  #editor = new PositionEditor(parseCode(CLASSICS.cross));
  #shelves = new Shelves([this.#editor.drawing]);
  /** Drawings in the address that cannot be read. They stay there, where they can be mended. */
  #unreadable: string[] = [];
  #isRestored = false;
  readonly #form: HTMLElement;
  readonly #grid: Grid;
  readonly #changed: () => void;

  constructor(form: HTMLElement, changed: () => void) {
    this.#form = form;
    this.#changed = changed;
    this.#grid = new Grid(find('#grid'), (place, tool) => this.#press(place, tool));

    const rows = fieldOf<HTMLSelectElement>(form, 'rows');
    const columns = fieldOf<HTMLSelectElement>(form, 'columns');
    for (const select of [rows, columns]) {
      for (let size = 1; size <= MAX_SPAN; size++) select.add(new Option(`${size}`));
      select.addEventListener('change', () => {
        this.#editor.resize(Number(rows.value), Number(columns.value));
        this.#keepEdit();
      });
    }
    const board = fieldOf(form, 'board');
    board.addEventListener('change', () => this.#changeBoard(board.value));
    for (const [name, action] of [
      ['undo', 'undo'],
      ['fill', 'fill'],
      ['clear', 'empty'],
    ] as const) {
      fieldOf<HTMLElement>(form, name).addEventListener('click', () => {
        const before = this.#editor.drawing;
        this.#editor[action]();
        if (this.#editor.drawing !== before) this.#keepEdit();
      });
    }
    fieldOf<HTMLElement>(form, 'read').addEventListener('click', () => this.#takeDiagram());
    this.#show();
  }

  get code(): string {
    return this.#editor.drawing.code;
  }

  get hasWork(): boolean {
    return this.#isRestored || this.#unreadable.length > 0 || this.#editor.canUndo;
  }

  /** What `restore` needs, as names and values. The drawing on show comes last. */
  get work(): string[][] {
    const { drawing } = this.#editor;
    const others = this.#shelves.drawings.filter((other) => other !== drawing);
    const texts = [...others, drawing].map(writeDrawing);
    return [...this.#unreadable, ...texts].map((text) => ['drawing', text]);
  }

  restore(work: URLSearchParams): void {
    const texts = work.getAll('drawing');
    const drawings = texts.flatMap((text) => readDrawing(text) ?? []);
    this.#isRestored = drawings.length > 0;
    if (this.#isRestored) this.#startFrom(drawings);
    this.#unreadable = texts.filter((text) => !readDrawing(text));
    if (this.#unreadable.length) {
      this.#say('A drawing in the page’s address cannot be read. It may be cut short.');
    }
  }

  /** Starts from this puzzle, unless something has been drawn already. */
  suggest(code: string): void {
    if (!this.hasWork) this.#startFrom([Drawing.of(parseCode(code))]);
  }

  #startFrom(drawings: Drawing[]): void {
    this.#shelves = new Shelves(drawings);
    this.#editor = new PositionEditor(drawings[drawings.length - 1]);
    this.#show();
  }

  #press(place: Place, tool = TOOLS[chosenIn(this.#form, 'tool')]): void {
    const refusal = this.#editor.use(tool, place);
    if (refusal) return this.#say(REFUSALS[refusal]);
    this.#keepEdit();
    this.#say(describe(this.#editor.drawing, place));
  }

  /** Only looking at a board is no work on it, so nothing is shelved. */
  #changeBoard(board: string): void {
    this.#editor.replace(this.#shelves.drawingFor(board, this.#editor.drawing));
    this.#show();
    this.#changed();
  }

  #takeDiagram(): void {
    const status = find('#diagram-status');
    try {
      const position = readDiagram(fieldOf(this.#form, 'diagram').value, this.#editor.drawing);
      this.#editor.replace(Drawing.of(position));
    } catch (error) {
      status.textContent = inEnglish(error);
      return;
    }
    this.#keepEdit();
    status.textContent = 'The diagram is on the board.';
  }

  #keepEdit(): void {
    this.#shelves.put(this.#editor.drawing);
    this.#show();
    this.#changed();
  }

  #show(): void {
    const form = this.#form;
    const { drawing, position, canUndo } = this.#editor;
    fieldOf(form, 'board').value = position.board.name;
    fieldOf(form, 'rows').value = `${drawing.rows}`;
    fieldOf(form, 'columns').value = `${drawing.columns}`;
    fieldOf<HTMLElement>(form, 'undo').setAttribute('aria-disabled', `${!canUndo}`);
    if (chosenIn(form, 'tool') === 'erase' && !drawing.isOwnShape) choose(form, 'tool', 'peg');
    for (const field of findAll('[data-own]', form)) field.hidden = !drawing.isOwnShape;
    this.#grid.show(drawing);
    this.#say(`Pegs: ${countPegs(position)}. Holes: ${position.board.holes.length}.`);
  }

  #say(text: string): void {
    find('#editor-status').textContent = text;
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
