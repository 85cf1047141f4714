import { MAX_HOLES, type Place } from '../../core/rules/board.js';
import { type Position, countPegs } from '../../core/rules/position.js';
import { Drawing, samePlace } from './drawing.js';

const FEWEST_PEGS = 2;

/** `flip` takes a peg out, and puts one anywhere else. `ring` takes the ring off its own place. */
export type Tool = 'flip' | 'peg' | 'hole' | 'erase' | 'ring';

/** Why a tool changed nothing. */
export type ToolRefusal = 'namedBoard' | 'tooManyHoles';

/** A position that is being drawn: tapped in from a wooden board, or made up on the Build page. */
export class PositionEditor {
  drawing: Drawing;
  /** Whether the next press moves the ring, and not a peg. */
  isPlacingRing = false;
  readonly #earlier: Drawing[] = [];
  /** The last change of size, and the drawing before such changes began. */
  #resized: { from: Drawing; to: Drawing } | undefined;
  readonly #changed: (() => void) | undefined;

  constructor(start: Position | Drawing, changed?: () => void) {
    this.drawing = start instanceof Drawing ? start : Drawing.of(start);
    this.#changed = changed;
  }

  /** Its `board` stays the same object for as long as the holes do not change. */
  get position(): Position {
    return this.drawing.position;
  }

  get isPlayable(): boolean {
    return countPegs(this.position) >= FEWEST_PEGS;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  press(hole: number): void {
    this.use(this.isPlacingRing ? 'ring' : 'flip', this.position.board.holes[hole]);
  }

  toggleRing(): void {
    this.isPlacingRing = !this.isPlacingRing;
    this.#changed?.();
  }

  use(tool: Tool, place: Place): ToolRefusal | undefined {
    const drawing = afterTool(this.drawing, tool, place);
    if (!drawing.isOwnShape && drawing.board !== this.drawing.board) return 'namedBoard';
    if (drawing.board.holes.length > MAX_HOLES) return 'tooManyHoles';
    this.replace(drawing);
    return undefined;
  }

  /** A ring that stayed behind could make the next position one that has no solution. */
  empty(): void {
    this.replace(this.drawing.withEveryHole('hole').withRing(undefined));
  }

  fill(): void {
    this.replace(this.drawing.withEveryHole('peg'));
  }

  /** For a board of one's own shape. Passing through a smaller size cuts nothing off for good. */
  resize(rows: number, columns: number): void {
    const from = this.#resized?.to === this.drawing ? this.#resized.from : this.drawing;
    this.#resized = { from, to: from.withSize(rows, columns) };
    this.replace(this.#resized.to);
  }

  /** Like any other edit, this can be undone. */
  replace(drawing: Drawing): void {
    this.#earlier.push(this.drawing);
    this.#show(drawing);
  }

  undo(): void {
    const drawing = this.#earlier.pop();
    if (drawing) this.#show(drawing);
  }

  #show(drawing: Drawing): void {
    this.drawing = drawing;
    this.isPlacingRing = false;
    this.#changed?.();
  }
}

function afterTool(drawing: Drawing, tool: Tool, place: Place): Drawing {
  const content = drawing.at(place);
  if (tool === 'flip') return drawing.withContent(place, content === 'peg' ? 'hole' : 'peg');
  if (tool !== 'ring') return drawing.withContent(place, tool === 'erase' ? 'none' : tool);
  if (samePlace(drawing.ring, place)) return drawing.withRing(undefined);
  return (content === 'none' ? drawing.withContent(place, 'hole') : drawing).withRing(place);
}
