/** Decides which board a diagram shows. */
import { type Lattice, MAX_HOLES, MAX_SPAN } from './board.js';
import { isLattice } from './code.js';
import type { Diagram } from './diagram.js';
import { BOARD_NAMES, type BoardName, NAMED_BOARDS } from './named-boards.js';
import { Problem } from './problem.js';

export function codeOfDiagram(diagram: Diagram, meant?: BoardName | Lattice): string {
  const { rows, marksGaps, isStaggered } = diagram;
  const code = (board: string, codeRows = rows): string => `${board}:${codeRows.join('/')}`;
  if (meant && !isLattice(meant)) return code(meant);

  const holeRows = rows.map((row) => row.replaceAll('_', ''));
  const holeCounts = holeRows.map((row) => row.length);
  const width = Math.max(...holeCounts);
  const named = BOARD_NAMES.find((name) => `${NAMED_BOARDS[name].rowLengths}` === `${holeCounts}`);
  if (named) {
    const { lattice } = NAMED_BOARDS[named];
    const centred = holeRows.map((row) => '_'.repeat((width - row.length) / 2) + row);
    // Padding can put the same row lengths into another shape.
    const margin = rows[0].search(/[xo]/) - centred[0].search(/[xo]/);
    const isCentred = holeRows.every(
      (row, i) => rows[i].indexOf(row) === margin + centred[i].indexOf(row),
    );
    if (lattice === 'triangular') {
      if (!meant || meant === lattice) return code(named);
    } else if (isCentred || `${rows}` === `${holeRows}`) {
      if (!meant || meant === lattice) return code(named);
      if (meant === 'diagonal') return code(meant, centred);
    }
  }

  const lengths = rows.map((row) => row.length);
  const isRectangle = new Set(lengths).size === 1;
  const isTriangle = meant === 'triangular' && lengths.every((length, i) => length === i + 1);
  if (marksGaps || isRectangle || isTriangle || (meant && !isStaggered)) {
    return code(meant ?? 'square');
  }
  if (rows.length > MAX_SPAN) {
    throw new Problem('boardTooLarge', { holes: MAX_HOLES, span: MAX_SPAN });
  }
  for (const name of BOARD_NAMES) refuseNearMiss(holeCounts, NAMED_BOARDS[name].rowLengths);
  for (const length of lengths)
    refuseNearMiss(
      lengths,
      lengths.map(() => length),
    );
  throw new Problem('unknownShape', { lengths: holeCounts.join(', ') });
}

/** Names the row, if one row is all that keeps a diagram from a shape. */
function refuseNearMiss(lengths: number[], shape: number[]): void {
  const [row, another] = [...shape.keys()].filter((i) => lengths[i] !== shape[i]);
  if (lengths.length === shape.length && row !== undefined && !another) {
    throw new Problem('rowLength', { row: row + 1, expected: shape[row], found: lengths[row] });
  }
}
