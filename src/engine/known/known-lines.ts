import type { Board, Jump } from '../../core/rules/board.js';
import type { BoardName } from '../../core/rules/named-boards.js';
import { applyJump, bit, complement, legalJumps, pegHoles } from '../../core/rules/position.js';
import { symmetries } from '../../core/rules/symmetry.js';
import { STORED_GAMES } from './stored-games.js';

/** A known way of playing down to one peg. */
export interface Line {
  finish: number;
  jumps: Jump[];
  /** The one empty hole, when the line starts on a full board. */
  vacancy?: number;
}

const unpacked = new Map<Board, Line[]>();

/** Every stored game of a named board, in every orientation. Each hole is the finish of one. */
export function knownLines(board: Board): Line[] {
  let lines = unpacked.get(board);
  if (!lines) {
    lines = STORED_GAMES[board.name as BoardName]
      .flatMap((game) => linesOfGame(board, game))
      .flatMap((line) => orientations(board, line));
    unpacked.set(board, lines);
  }
  return lines;
}

/**
 * A jump with pegs and holes swapped is the same jump undone. So a game from a vacancy, read
 * backwards, is a line that finishes on that hole.
 */
function linesOfGame(board: Board, game: string): Line[] {
  const [vacancy, ...choices] = Array.from(game, (digit) => parseInt(digit, 36));
  let position = complement({ board, pegs: bit(vacancy), goal: null });
  const jumps = choices.map((choice) => {
    const jump = legalJumps(position)[choice];
    position = applyJump(position, jump);
    return jump;
  });
  const reversed = { finish: vacancy, jumps: [...jumps].reverse() };
  const [finish, ...otherPegs] = pegHoles(position);
  if (otherPegs.length) return [reversed];
  return [
    { vacancy, finish, jumps },
    { ...reversed, vacancy: finish },
  ];
}

function orientations(board: Board, { vacancy, finish, jumps }: Line): Line[] {
  return symmetries(board).map((image) => ({
    vacancy: vacancy === undefined ? undefined : image[vacancy],
    finish: image[finish],
    jumps: jumps.map(({ from, over, to }) => ({
      from: image[from],
      over: image[over],
      to: image[to],
    })),
  }));
}
