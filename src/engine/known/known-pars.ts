import type { Board, Jump } from '../../core/rules/board.js';
import { CLASSICS, CLASSIC_NAMES } from '../../core/rules/classics.js';
import { parseCode } from '../../core/rules/code.js';
import {
  type Position,
  applyJump,
  bit,
  complement,
  countPegs,
  hasPeg,
  legalJumps,
  pegHoles,
} from '../../core/rules/position.js';
import { symmetries } from '../../core/rules/symmetry.js';
import { CLASSIC_PARS, FULL_START_PARS } from './stored-pars.js';

/** A win with the fewest moves, if the position is a classic or a stored full start. */
export function knownShortest(position: Position): Jump[] | undefined {
  const { board, goal } = position;
  const pegCount = countPegs(position);
  for (const [start, digits] of storedLines(board)) {
    if (digits.length !== pegCount - 1) continue;
    const pegs = pegHoles(start);
    for (const image of symmetries(board)) {
      if (!pegs.every((hole) => hasPeg(position, image[hole]))) continue;
      if (goal !== (start.goal === null ? null : image[start.goal])) continue;
      return unpack(start, digits).map(({ from, to }) =>
        board.jumps.find((jump) => jump.from === image[from] && jump.to === image[to])!,
      );
    }
  }
  return undefined;
}

function storedLines(board: Board): [start: Position, digits: string][] {
  const lines: [Position, string][] = [];
  for (const name of CLASSIC_NAMES) {
    const start = parseCode(CLASSICS[name]);
    if (start.board === board) lines.push([start, CLASSIC_PARS[name]]);
  }
  for (const line of FULL_START_PARS[board.name] ?? []) {
    const goal = line[1] === '-' ? null : parseInt(line[1], 36);
    lines.push([complement({ board, pegs: bit(parseInt(line[0], 36)), goal }), line.slice(2)]);
  }
  return lines;
}

function unpack(position: Position, digits: string): Jump[] {
  return Array.from(digits, (digit) => {
    const jump = legalJumps(position)[parseInt(digit, 36)];
    position = applyJump(position, jump);
    return jump;
  });
}
