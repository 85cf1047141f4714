/** The worked jump at the top of a page. */
import { type TemplateResult, html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { drawing, holeShapes, shape } from '../../../board/diagram.js';
import { elementOf } from '../../../board/shape-element.js';
import { type Board, type Jump, formatJump, nameJump } from '../../../core/rules/board.js';
import { namedBoard } from '../../../core/rules/named-boards.js';
import { legalJumps } from '../../../core/rules/position.js';
import type { Challenge } from '../../../engine/generator/challenge.js';
import type { Say } from '../../../platform/language/translator.js';
import { changingText } from '../../../platform/ui/text.js';

interface Example {
  board: Board;
  jump: Jump;
}

/** Three holes in a row, with room for an arrow above them. */
const BOX = { x: -42, y: -92, width: 284, height: 134 };
const ARROW = 'M8-48Q100-122 192-48m-26-3l26 3l-8-25';

/** One example for each way of naming holes on the page: by letter and row, or by number. */
export function examplesView(challenges: readonly Challenge[], say: Say): TemplateResult[] {
  const boards = challenges.map(({ start }) => start.board);
  const numbered = boards.find(({ lattice }) => lattice === 'triangular');
  const lettered = boards.find(({ lattice }) => lattice !== 'triangular');
  return [lettered, numbered].flatMap((board) =>
    board ? [exampleView(exampleFor(board, challenges), say)] : [],
  );
}

/** A jump that opens none of the challenges and, if there is one, is in none of their solutions. */
export function exampleFor(board: Board, challenges: readonly Challenge[]): Example {
  const written = (jumpsOf: (challenge: Challenge) => Jump[]): string[] =>
    challenges.flatMap((one) => jumpsOf(one).map((jump) => formatJump(one.start.board, jump)));
  const openings = written(({ start }) => legalJumps(start));
  const solutions = written(({ solution }) => solution);
  const isNotIn =
    (spoilers: string[]) =>
    (example: Example): boolean =>
      !spoilers.includes(formatJump(example.board, example.jump));

  // A tiny board may have no jump to spare.
  const standIn = namedBoard(board.lattice === 'triangular' ? 'triangle21' : 'english');
  const [own, borrowed] = [board, standIn].map((one) =>
    rightwardJumps(one).filter(isNotIn(openings)),
  );
  return own.find(isNotIn(solutions)) ?? own[0] ?? borrowed[0] ?? rightwardJumps(standIn)[0];
}

function rightwardJumps(board: Board): Example[] {
  const { holes, jumps } = board;
  return jumps
    .filter(({ from, to }) => from < to && holes[from].row === holes[to].row)
    .map((jump) => ({ board, jump }));
}

function exampleView({ board, jump }: Example, say: Say): TemplateResult {
  const { from, over, to } = nameJump(board, jump);
  const holes = [from, over, to].map((name, column) => ({ name, column, row: 0 }));
  const row: Board = { ...board, holes, rows: [[0, 1, 2]], jumps: [] };
  const picture = (pegs: bigint, arrow: string): unknown =>
    guard([from, over, to], () => {
      const shapes = [...holeShapes({ board: row, pegs, goal: null }), shape('path', { d: arrow })];
      return elementOf(drawing(BOX, shapes));
    });
  return html`<div class="example">
    <p>${changingText(say('exampleJump', { from, over, to }))}</p>
    <div class="before-after" aria-hidden="true">
      ${picture(0b011n, ARROW)}<span>⇒</span>${picture(0b100n, '')}
    </div>
    <div class="written">
      ${say('answer')}
      <div class="box" translate="no">${from}–${to}</div>
    </div>
  </div>`;
}
