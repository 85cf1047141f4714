/** Decides which board a diagram shows. */
import { type Lattice, MAX_HOLES, MAX_SPAN } from '../rules/board.js';
import { isLattice } from '../rules/code.js';
import type { Diagram } from './diagram.js';
import { BOARD_NAMES, type BoardName, NAMED_BOARDS } from '../rules/named-boards.js';
import { Problem } from '../problem.js';

export function codeOfDiagram(diagram: Diagram, meant?: BoardName | Lattice): string {
  const { rows, marksGaps, isStaggered } = diagram;
  if (meant && !isLattice(meant)) return codeOf(meant, rows);
  const named = codeInNamedShape(rows, meant);
  if (named) return named;

  const lengths = rows.map((row) => row.length);
  const isRectangle = new Set(lengths).size === 1;
  const isTriangle = meant === 'triangular' && lengths.every((length, i) => length === i + 1);
  if (marksGaps || isRectangle || isTriangle || (meant && !isStaggered)) {
    return codeOf(meant ?? 'square', rows);
  }
  return refuseShape(rows);
}

function codeOf(board: BoardName | Lattice, rows: string[]): string {
  return `${board}:${rows.join('/')}`;
}

function withoutGaps(row: string): string {
  return row.replaceAll('_', '');
}

/** The code, if the rows have the shape of a named board and that suits the lattice meant. */
function codeInNamedShape(rows: string[], meant: Lattice | undefined): string | undefined {
  const holeRows = rows.map(withoutGaps);
  const holeCounts = holeRows.map((row) => row.length);
  const name = BOARD_NAMES.find((one) => NAMED_BOARDS[one].rowLengths.join() === holeCounts.join());
  if (!name) return undefined;

  const { lattice } = NAMED_BOARDS[name];
  const suitsLattice = !meant || meant === lattice;
  if (lattice === 'triangular') return suitsLattice ? codeOf(name, rows) : undefined;

  // Padding can put the same row lengths into another shape.
  const width = Math.max(...holeCounts);
  const centred = holeRows.map((row) => '_'.repeat((width - row.length) / 2) + row);
  const margin = rows[0].search(/[xo]/) - centred[0].search(/[xo]/);
  const isCentred = holeRows.every(
    (row, i) => rows[i].indexOf(row) === margin + centred[i].indexOf(row),
  );
  const isPadded = rows.some((row) => row.includes('_'));
  if (isPadded && !isCentred) return undefined;

  if (suitsLattice) return codeOf(name, rows);
  return meant === 'diagonal' ? codeOf(meant, centred) : undefined;
}

/** Says as exactly as it can why the rows make no board. */
function refuseShape(rows: string[]): never {
  if (rows.length > MAX_SPAN) {
    throw new Problem('boardTooLarge', { holes: MAX_HOLES, span: MAX_SPAN });
  }
  const holeCounts = rows.map((row) => withoutGaps(row).length);
  for (const name of BOARD_NAMES) refuseNearMiss(holeCounts, NAMED_BOARDS[name].rowLengths);
  const lengths = rows.map((row) => row.length);
  for (const length of lengths) {
    const rectangle = lengths.map(() => length);
    refuseNearMiss(lengths, rectangle);
  }
  throw new Problem('unknownShape', { lengths: holeCounts.join(', ') });
}

/** Names the row, if one row is all that keeps a diagram from a shape. */
function refuseNearMiss(lengths: number[], shape: number[]): void {
  if (lengths.length !== shape.length) return;
  const wrongRows = [...shape.keys()].filter((i) => lengths[i] !== shape[i]);
  if (wrongRows.length !== 1) return;
  const [row] = wrongRows;
  throw new Problem('rowLength', { row: row + 1, expected: shape[row], found: lengths[row] });
}
