import { CLASSICS, CLASSIC_NAMES } from '../rules/classics.js';
import { parseCode, readBoardName } from '../rules/code.js';
import { codeOfDiagram } from './diagram-shape.js';
import { isWords, unpackArrays, withoutTitles } from './diagram-rows.js';
import { readDiagram } from './diagram.js';
import { findBoardName } from '../rules/named-boards.js';
import type { Position } from '../rules/position.js';
import { Problem, excerpt } from '../problem.js';
import { tidy } from '../typed-text.js';

/** Many times what the largest diagram needs, and little enough to read at once. */
const MAX_PUZZLE_LENGTH = 10_000;
const LINE_END = /[\n\r\v\f\x85\u2028\u2029]/;
/** `english:xxx/` */
const CODE_START = /^\w+ *: *[xo_]*\//;

/** Reads a puzzle code, a classic's name or a diagram. `board` says what a diagram is meant to be. */
export function readPuzzle(text: string, board = ''): Position {
  if (text.trim().length > MAX_PUZZLE_LENGTH) throw new Problem('puzzleTooLong');
  const typed = tidy(text).toLowerCase().split(LINE_END);
  // A code may be wrapped over several lines, and its first line would pass for a title.
  const isCode = CODE_START.test(typed[0]);
  const lines = isCode ? typed : withoutTitles(unpackArrays(typed));

  const word = tidy(lines.join('')).replace(/\s/g, '');
  if (isCode || (lines.length === 1 && word.includes(':'))) return parseCode(word);
  const classic = CLASSIC_NAMES.find((name) => name === word);
  if (classic) return parseCode(CLASSICS[classic]);
  if (isWords(word) && lines.length === 1 && !word.includes('/')) {
    throw new Problem(findBoardName(word) ? 'boardAsPuzzle' : 'unknownPuzzle', {
      value: excerpt(lines[0].trim()),
      choices: CLASSIC_NAMES.join(', '),
    });
  }

  const boardWord = tidy(excerpt(board.trim())).toLowerCase();
  const meant = boardWord ? readBoardName(boardWord) : undefined;
  return parseCode(codeOfDiagram(readDiagram(lines, text.includes('_')), meant));
}
