import type { Jump } from '../../core/rules/board.js';
import { parseCode } from '../../core/rules/code.js';
import type { Work } from '../../core/work.js';
import { shortestByCounting } from '../difficulty/count-wins.js';
import { generate } from '../generator/generate.js';

/** All that a first board needs, a daily's par included. None of it needs the solver. */
export const BOARD_JOBS = {
  generate,
  shortestByCounting: (code: string): Work<Jump[] | undefined> =>
    shortestByCounting(parseCode(code)),
};
