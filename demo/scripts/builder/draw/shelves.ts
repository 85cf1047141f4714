import { isLattice, parseCode } from '../../../../src/core/rules/code.js';
import { generate } from '../../../../src/engine/api.js';
import { Drawing } from '../../../../src/features/editor/drawing.js';

/** The three lattices share one drawing, since a change of lattice keeps it whole. */
const shelfFor = (board: string): string => (isLattice(board) ? 'own' : board);

/** The latest work on each board, so that passing through the Board list loses none. */
export class Shelves {
  readonly #drawings = new Map<string, Drawing>();

  constructor(drawings: Drawing[]) {
    for (const drawing of drawings) this.put(drawing);
  }

  get drawings(): Drawing[] {
    return [...this.#drawings.values()];
  }

  put(drawing: Drawing): void {
    this.#drawings.set(shelfFor(drawing.board.name), drawing);
  }

  /** With no work on it yet, a named board starts full, and a lattice takes the drawing on show. */
  drawingFor(board: string, onShow: Drawing): Drawing {
    const shelved = this.#drawings.get(shelfFor(board));
    if (isLattice(board)) return (shelved ?? onShow).withLattice(board);
    return shelved ?? Drawing.of(parseCode(generate({ board }).puzzle));
  }
}
