import { Drawing, samePlace } from '../../../../src/features/editor/drawing.js';
import { EngineThread } from '../../engine-thread.js';
import { CLASSICS, MAX_HOLES, MAX_SPAN, isLattice } from '../../rules.js';
import { readDrawing, writeDrawing } from './drawing-text.js';
import { Grid, describe } from './grid.js';

const TOOLS = {
  peg: (drawing, place) => drawing.withContent(place, 'peg'),
  hole: (drawing, place) => drawing.withContent(place, 'hole'),
  erase: (drawing, place) => drawing.withContent(place, 'none'),
  ring(drawing, place) {
    if (samePlace(drawing.ring, place)) return drawing.withRing(undefined);
    const withHole = drawing.at(place) === 'none' ? drawing.withContent(place, 'hole') : drawing;
    return withHole.withRing(place);
  },
};

/** The three lattices share one drawing, since a change of lattice keeps it whole. */
const shelfFor = (board) => (isLattice(board) ? 'own' : board);

/** The form in which a puzzle is drawn or pasted. */
export class Editor {
  #drawing = Drawing.fromCode(CLASSICS.cross);
  #earlier = [];
  /** The latest work on each board, so that passing through the Board list loses none. */
  #shelves = new Map();
  /** The last change of size, and the drawing before such changes began. */
  #resized;
  /** Drawings in the address that cannot be read. They stay there, where they can be mended. */
  #unreadable = [];
  #isRestored = false;
  #engine = new EngineThread();
  /** Counts edits, so that a slow answer from the engine never replaces newer work. */
  #edits = 0;
  #form;
  #grid;
  #changed;

  constructor(form, changed) {
    this.#form = form;
    this.#changed = changed;
    this.#grid = new Grid(form.querySelector('#grid'), (place, tool) => this.#press(place, tool));

    const { board, rows, columns, undo, fill, clear, read } = form.elements;
    for (const select of [rows, columns]) {
      for (let size = 1; size <= MAX_SPAN; size++) select.add(new Option(size));
      select.addEventListener('change', () =>
        this.#resize(Number(rows.value), Number(columns.value)),
      );
    }
    board.addEventListener('change', () => this.#changeBoard(board.value));
    undo.addEventListener('click', () => this.#undo());
    fill.addEventListener('click', () => this.#draw(this.#drawing.withEveryHole('peg')));
    clear.addEventListener('click', () => this.#draw(this.#drawing.withEveryHole('hole')));
    read.addEventListener('click', () => this.#readDiagram());
    this.#shelve(this.#drawing);
    this.#show();
  }

  get code() {
    return this.#drawing.code;
  }

  get hasWork() {
    return this.#isRestored || this.#unreadable.length > 0 || this.#earlier.length > 0;
  }

  /** What `restore` needs, as names and values. The drawing on show comes last. */
  get work() {
    const drawings = new Set(this.#shelves.values());
    drawings.delete(this.#drawing);
    const texts = [...drawings, this.#drawing].map(writeDrawing);
    return [...this.#unreadable, ...texts].map((text) => ['drawing', text]);
  }

  restore(work) {
    const drawings = work.getAll('drawing').map(readDrawing).filter(Boolean);
    this.#isRestored = drawings.length > 0;
    if (this.#isRestored) this.#startFrom(drawings);
    this.#unreadable = work.getAll('drawing').filter((text) => !readDrawing(text));
    if (this.#unreadable.length)
      this.#say('A drawing in the page’s address cannot be read. It may be cut short.');
  }

  /** Starts from this puzzle, unless something has been drawn already. */
  suggest(code) {
    if (!this.hasWork) this.#startFrom([Drawing.fromCode(code)]);
  }

  #startFrom(drawings) {
    this.#shelves.clear();
    for (const drawing of drawings) this.#shelve(drawing);
    this.#drawing = drawings.at(-1);
    this.#show();
  }

  #shelve(drawing) {
    this.#shelves.set(shelfFor(drawing.board), drawing);
  }

  #press(place, tool = this.#chosenTool(place)) {
    if (tool === 'erase' && !this.#drawing.isOwnShape) {
      return this.#say('To remove holes, choose a board of your own shape.');
    }
    const drawing = TOOLS[tool](this.#drawing, place);
    if (drawing.holes.length > MAX_HOLES) {
      return this.#say(`A board has at most ${MAX_HOLES} holes.`);
    }
    this.#draw(drawing);
    this.#say(describe(drawing, place));
  }

  /** Pressing a peg takes it out, so that one tool does for most puzzles. */
  #chosenTool(place) {
    const tool = this.#form.elements.tool.value;
    return tool === 'peg' && this.#drawing.at(place) === 'peg' ? 'hole' : tool;
  }

  /** Passing through a smaller size cuts nothing off for good. */
  #resize(rows, columns) {
    const from = this.#resized?.to === this.#drawing ? this.#resized.from : this.#drawing;
    this.#resized = { from, to: from.withSize(rows, columns) };
    this.#draw(this.#resized.to);
  }

  async #changeBoard(board) {
    const shelved = this.#shelves.get(shelfFor(board));
    if (isLattice(board)) return this.#moveTo((shelved ?? this.#drawing).withBoard(board));
    if (shelved) return this.#moveTo(shelved);
    try {
      const fullBoard = await this.#unlessOvertaken(this.#engine.puzzleFor({ board }));
      if (fullBoard) this.#moveTo(fullBoard);
    } catch ({ message }) {
      this.#show();
      this.#say(message);
    }
  }

  async #readDiagram() {
    const text = this.#form.elements.diagram.value;
    const status = this.#form.querySelector('#diagram-status');
    const { isOwnShape, board } = this.#drawing;
    // The chosen lattice is only a guess at what the diagram is meant to be.
    const code = this.#engine
      .call('parsePuzzle', text, isOwnShape ? board : null)
      .catch(() => this.#engine.call('parsePuzzle', text));
    try {
      const drawing = await this.#unlessOvertaken(code);
      if (drawing) this.#draw(drawing);
      status.textContent = drawing ? 'The diagram is on the board.' : '';
    } catch ({ message }) {
      status.textContent = message;
    }
  }

  /** The drawing of a code, or undefined if there has been an edit while waiting for it. */
  async #unlessOvertaken(futureCode) {
    const edit = ++this.#edits;
    const code = await futureCode;
    return edit === this.#edits ? Drawing.fromCode(code) : undefined;
  }

  #draw(drawing) {
    this.#shelve(drawing);
    this.#moveTo(drawing);
  }

  #moveTo(drawing) {
    this.#earlier.push(this.#drawing);
    this.#replace(drawing);
  }

  #undo() {
    const drawing = this.#earlier.pop();
    if (!drawing) return;
    this.#shelve(drawing);
    this.#replace(drawing);
  }

  #replace(drawing) {
    this.#edits++;
    this.#drawing = drawing;
    this.#show();
    this.#changed();
  }

  #show() {
    const drawing = this.#drawing;
    const { board, rows, columns, tool, undo } = this.#form.elements;
    board.value = drawing.board;
    rows.value = drawing.rows;
    columns.value = drawing.columns;
    undo.setAttribute('aria-disabled', !this.#earlier.length);
    if (tool.value === 'erase' && !drawing.isOwnShape) tool.value = 'peg';
    for (const field of this.#form.querySelectorAll('[data-own]'))
      field.hidden = !drawing.isOwnShape;
    this.#grid.show(drawing);
    this.#say(`Pegs: ${drawing.pegs.length}. Holes: ${drawing.holes.length}.`);
  }

  #say(text) {
    this.#form.querySelector('#editor-status').textContent = text;
  }
}
