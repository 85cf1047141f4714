import type { Place } from '../../../../src/core/rules/board.js';
import { type Drawing, samePlace } from '../../../../src/features/editor/drawing.js';
import type { Tool } from '../../../../src/features/editor/position-editor.js';

const TOOL_KEYS: Record<string, Tool> = {
  x: 'peg',
  o: 'hole',
  r: 'ring',
  delete: 'erase',
  backspace: 'erase',
};
const SPOKEN = { peg: 'peg', hole: 'empty', none: 'no hole' };

interface Cell extends Place {
  button: HTMLButtonElement;
}

function withRole(role: string): HTMLElement {
  const element = document.createElement('div');
  element.setAttribute('role', role);
  return element;
}

/** Shows a drawing as rows of buttons with one tab stop. */
export class Grid {
  readonly #element: HTMLElement;
  readonly #pressed: (place: Place, tool?: Tool) => void;
  #shape = '';
  /** In reading order. */
  #cells: Cell[] = [];

  /** `pressed` gets the place, and the tool too if a key named one. */
  constructor(element: HTMLElement, pressed: (place: Place, tool?: Tool) => void) {
    this.#element = element;
    this.#pressed = pressed;
  }

  show(drawing: Drawing): void {
    const shape = `${drawing.board.name} ${drawing.rows} ${drawing.columns}`;
    if (shape !== this.#shape) this.#layOut(drawing);
    this.#shape = shape;
    for (const cell of this.#cells) {
      cell.button.dataset.content = drawing.at(cell);
      cell.button.classList.toggle('ringed', samePlace(drawing.ring, cell));
      cell.button.setAttribute('aria-label', describe(drawing, cell));
    }
  }

  #layOut(drawing: Drawing): void {
    const places = drawing.isOwnShape ? drawing.places : drawing.board.holes;
    // A triangular board's rows are each drawn half a spacing further left.
    const slant = drawing.board.lattice === 'triangular' ? 1 / 2 : 0;
    const offsets = places.map(({ row, column }) => column - slant * row);
    const left = Math.min(...offsets);
    const rows: HTMLElement[] = [];
    this.#cells = places.map((place, i) => {
      if (!rows[place.row]) {
        rows[place.row] = withRole('row');
        rows[place.row].style.setProperty('--indent', `${offsets[i] - left}`);
      }
      const cell = this.#makeCell(place);
      const gridCell = withRole('gridcell');
      gridCell.append(cell.button);
      rows[place.row].append(gridCell);
      return cell;
    });
    this.#element.style.setProperty('--span', `${Math.max(...offsets) - left + 1}`);
    this.#element.replaceChildren(...rows);
    this.#moveTabStop(this.#cells[0]);
  }

  #makeCell(place: Place): Cell {
    const button = document.createElement('button');
    const cell = { ...place, button };
    button.type = 'button';
    button.addEventListener('click', () => this.#pressed(place));
    button.addEventListener('focus', () => this.#moveTabStop(cell));
    button.addEventListener('keydown', (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const tool = TOOL_KEYS[event.key.toLowerCase()];
      const next = this.#cellAfter(event.key, cell);
      if (tool) this.#pressed(place, tool);
      next?.button.focus();
      if (tool || next) event.preventDefault();
    });
    return cell;
  }

  #moveTabStop(current: Cell): void {
    for (const cell of this.#cells) cell.button.tabIndex = cell === current ? 0 : -1;
  }

  /** The same keys as in the game. */
  #cellAfter(key: string, cell: Cell): Cell | undefined {
    const cells = this.#cells;
    const index = cells.indexOf(cell);
    return {
      ArrowLeft: cells[index - 1] ?? cell,
      ArrowRight: cells[index + 1] ?? cell,
      ArrowUp: this.#nearestInRow(cell, cell.row - 1),
      ArrowDown: this.#nearestInRow(cell, cell.row + 1),
      Home: cells[0],
      End: cells.at(-1),
    }[key];
  }

  #nearestInRow(cell: Cell, row: number): Cell {
    const distance = (other: Cell): number => Math.abs(other.column - cell.column);
    const candidates = this.#cells.filter((other) => other.row === row);
    return candidates.sort((a, b) => distance(a) - distance(b))[0] ?? cell;
  }
}

/** Holes of a triangular board are numbered, and on one's own shape those numbers keep changing. */
export function describe(drawing: Drawing, place: Place): string {
  const name =
    drawing.board.name === 'triangular'
      ? `Row ${place.row + 1}, place ${place.column + 1}`
      : drawing.holeName(place);
  const words = [name, SPOKEN[drawing.at(place)]];
  if (samePlace(drawing.ring, place)) words.push('ringed');
  return words.join(', ');
}
