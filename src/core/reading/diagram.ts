/** Turns the lower-case lines of a typed diagram into rows of `x`, `o` and `_`. */
import { HOLE_SYMBOLS, PEG_SYMBOLS, cellsOf, typedRows } from './diagram-rows.js';
import { Problem } from '../problem.js';

export interface Diagram {
  rows: string[];
  /** Whether places with no hole were marked, which says that the shape is meant as it stands. */
  marksGaps: boolean;
  /** Whether some rows begin further in than others. */
  isStaggered: boolean;
}

/** `hasUnderscores` says that `_` was typed, and did not take the place of `-1` or `None`. */
export function readDiagram(lines: string[], hasUnderscores: boolean): Diagram {
  const typed = typedRows(lines);
  const cells = typed.map(cellsOf);
  const { peg, hole } = readSymbols(cells);
  const meanings: Record<string, string> = { _: '_', '-': '_', '.': '_', [hole]: 'o', [peg]: 'x' };
  const rows = cells.map((row, i) =>
    row.replace(/./gu, (symbol) => {
      if (meanings[symbol]) return meanings[symbol];
      const isKnown = (PEG_SYMBOLS + HOLE_SYMBOLS).includes(symbol);
      throw new Problem(isKnown ? 'extraSymbol' : 'badSymbol', { row: i + 1, symbol });
    }),
  );
  if (!rows.join().includes('x')) throw new Problem('noPegs', { symbol: hole });
  refuseDoubtfulGaps(cells, rows, hasUnderscores);
  // A margin of `_` on one side is no border: it places the shape, and so names its holes.
  const isFramed = !/[xo]/.test(rows[0]) && rows.every((row) => row.startsWith('_'));

  return {
    rows: hasUnderscores && !isFramed ? rows : withoutBorder(rows),
    marksGaps: /[_-]/.test(cells.join()),
    isStaggered: new Set(typed.map((row) => row.search(/[^\s,;]/))).size > 1,
  };
}

/** A diagram has one symbol for pegs and one for holes. Beside both, a dot is padding. */
function readSymbols(rows: string[]): { peg: string; hole: string } {
  const used = [...rows.join('')];
  const firstOf = (symbols: string): string | undefined =>
    used.find((symbol) => symbols.includes(symbol));
  const corners = [rows[0], rows.at(-1)].flatMap((row) => [row?.[0], row?.at(-1)]);
  const kinds = new Set(used.filter((symbol) => `${PEG_SYMBOLS}${HOLE_SYMBOLS}.`.includes(symbol)));
  if (kinds.size > 2 && corners.filter((symbol) => symbol === '#').length > 2) {
    throw new Problem('ambiguousWall', { symbol: '#' });
  }

  // Beside another round symbol, and with nothing else for a peg, `o` is the peg.
  const hasTwoRoundSymbols = firstOf('o') && firstOf('0○');
  const peg = firstOf(PEG_SYMBOLS) ?? (hasTwoRoundSymbols ? 'o' : 'x');
  const hole = firstOf(HOLE_SYMBOLS.replace(peg, '')) ?? '.';
  if (hole === 'o' && !firstOf(PEG_SYMBOLS) && firstOf('.')) throw new Problem('ambiguousSymbols');
  return { peg, hole };
}

/** A mark for "no hole" may have been meant as an empty hole, or as a line from hole to hole. */
function refuseDoubtfulGaps(cells: string[], rows: string[], hasUnderscores: boolean): void {
  const row = cells.findIndex((one) => /[_-]/.test(one));
  if (row < 0) return;
  const symbol = /[_-]/.exec(cells[row])![0];
  const text = rows.join();
  const areLines = symbol === '-' && /[xo]_+[xo]/.test(text) && !/[xo]{2}/.test(text);
  if (!areLines && text.includes('o')) return;
  if (symbol === '_' && !hasUnderscores) throw new Problem('noEmptyHole');
  throw new Problem('extraSymbol', { row: row + 1, symbol });
}

/** Takes away the rows and columns around the board that have no hole. */
function withoutBorder(rows: string[]): string[] {
  const hasHoles = (row: string): boolean => /[xo]/.test(row);
  const inner = rows.slice(rows.findIndex(hasHoles), rows.map(hasHoles).lastIndexOf(true) + 1);
  const left = Math.min(...inner.filter(hasHoles).map((row) => row.search(/[xo]/)));
  return inner.map((row) => row.slice(left) || '_');
}
