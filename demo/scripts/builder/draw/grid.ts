// A drawing as rows of buttons with one tab stop.
import { type TemplateResult, html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Place } from '../../../../src/core/rules/board.js';
import { type Drawing, samePlace } from '../../../../src/features/editor/drawing.js';
import type { Tool } from '../../../../src/features/editor/position-editor.js';
import { findAll } from '../../dom.js';

const TOOL_KEYS: Record<string, Tool> = {
  x: 'peg',
  o: 'hole',
  r: 'ring',
  delete: 'erase',
  backspace: 'erase',
};
const SPOKEN = { peg: 'peg', hole: 'empty', none: 'no hole' };

/** The index of the place that had the focus last. */
let tabStop = 0;

/** `press` gets the place, and the tool too if a key named one. */
export function gridView(
  drawing: Drawing,
  press: (place: Place, tool?: Tool) => void,
): TemplateResult {
  const places: readonly Place[] = drawing.isOwnShape ? drawing.places : drawing.board.holes;
  // A triangular board's rows are each drawn half a spacing further left.
  const slant = drawing.board.lattice === 'triangular' ? 1 / 2 : 0;
  const offsetOf = ({ row, column }: Place): number => column - slant * row;
  const left = Math.min(...places.map(offsetOf));
  const span = Math.max(...places.map(offsetOf)) - left + 1;
  if (tabStop >= places.length) tabStop = 0;

  function onKey(event: KeyboardEvent, place: Place): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const tool = TOOL_KEYS[event.key.toLowerCase()];
    const next = placeAfter(event.key, place, places);
    if (tool || next) event.preventDefault();
    if (tool) press(place, tool);
    if (!next) return;
    tabStop = places.indexOf(next);
    const buttons = findAll('#grid button');
    buttons.forEach((one, i) => (one.tabIndex = i === tabStop ? 0 : -1));
    buttons[tabStop].focus();
  }

  const cell = (place: Place): TemplateResult =>
    html`<div role="gridcell">
      <button
        type="button"
        class=${samePlace(drawing.ring, place) ? 'ringed' : ''}
        data-content=${drawing.at(place)}
        aria-label=${describe(drawing, place)}
        .tabIndex=${live(places[tabStop] === place ? 0 : -1)}
        @focus=${() => (tabStop = places.indexOf(place))}
        @click=${() => press(place)}
        @keydown=${(event: KeyboardEvent) => onKey(event, place)}
      ></button>
    </div>`;
  const rows = drawing.contents.map((_, row) => places.filter((place) => place.row === row));
  const line = (row: Place[]): TemplateResult =>
    html`<div role="row" .style=${`--indent: ${offsetOf(row[0]) - left}`}>${row.map(cell)}</div>`;
  return html`<div id="grid" role="grid" aria-label="Places" .style=${`--span: ${span}`}>
    ${rows.map(line)}
  </div>`;
}

/** The same keys as in the game. */
function placeAfter(key: string, place: Place, places: readonly Place[]): Place | undefined {
  const index = places.indexOf(place);
  const distance = (other: Place): number => Math.abs(other.column - place.column);
  const nearestIn = (row: number): Place =>
    places.filter((other) => other.row === row).sort((a, b) => distance(a) - distance(b))[0] ??
    place;
  return {
    ArrowLeft: places[index - 1] ?? place,
    ArrowRight: places[index + 1] ?? place,
    ArrowUp: nearestIn(place.row - 1),
    ArrowDown: nearestIn(place.row + 1),
    Home: places[0],
    End: places.at(-1),
  }[key];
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
