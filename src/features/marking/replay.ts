import { findHole, formatJump } from '../../core/rules/board.js';
import { formatCode, parseCode } from '../../core/rules/code.js';
import { type Position, countPegs } from '../../core/rules/position.js';
import type { Work } from '../../core/work.js';
import { checkAnswer, isTooLong } from '../../engine/check/answer.js';
import { describeReason } from '../../engine/check/fault.js';
import { describe } from '../../engine/peg-error.js';
import { prove } from '../../engine/prove.js';
import { Run } from '../../game/player/run.js';
import { readLine } from '../../game/progress/result.js';
import type { Loss, Mark } from './marks.js';
import { sampleOf } from './table/cells.js';

/** A search that would take longer leaves it open where a game was lost. */
const MAX_NODES = 20_000;

/** Marks answers by the rules. A class plays the same positions again and again, so verdicts are kept. */
export class Replayer {
  readonly #lost = new Map<string, boolean | undefined>();

  /** `line` is pairs of holes. Gives `undefined` for jumps that the rules do not allow. */
  *mark(start: Position, line: unknown, aided = false): Work<Mark | undefined> {
    const jumps = readLine(line, start);
    if (!jumps) return undefined;
    if (!jumps.length) return { kind: 'blank', answer: '' };
    const { status, path, position, moves } = new Run(start, { line: jumps, played: jumps.length });
    const steps = jumps.map((jump) => formatJump(start.board, jump));
    const facts = { answer: steps.join(', '), moves, pegsLeft: countPegs(position), aided };
    if (status === 'won') return { kind: 'solved', ...facts };
    return { kind: 'unfinished', ...facts, loss: yield* this.#lossIn(path, steps) };
  }

  /** Marks one cell of a table against a puzzle's canonical code. */
  *markTyped(puzzle: string, answer = ''): Work<Mark> {
    if (!answer) return { kind: 'blank', answer };
    const { jumps, fault } = checkAnswer(puzzle, answer);
    if (!fault) {
      const start = parseCode(puzzle);
      const line = jumps.map((ends) => ends.map((name) => findHole(start.board, name)));
      return { ...(yield* this.mark(start, line))!, answer };
    }
    const { step, code, example } = fault;
    const reason = describeReason({ ...fault, example: undefined }, describe);
    if (isTooLong(answer)) return { kind: 'unread', answer: sampleOf(answer), step, reason };
    // A fault comes with an example where the text could not be read.
    const kind = example || code === 'ambiguousAnswer' ? 'unread' : 'wrong';
    return { kind, answer, step, reason };
  }

  /** Goes on from the start, where a class shares its positions. */
  *#lossIn(path: readonly Position[], steps: string[]): Work<Loss | undefined> {
    for (let step = 1; step < path.length; step++) {
      const isLost = yield* this.#isLost(path[step]);
      if (isLost !== false) return isLost ? { step, jump: steps[step - 1] } : undefined;
    }
    return undefined;
  }

  *#isLost(position: Position): Work<boolean | undefined> {
    const code = formatCode(position);
    if (!this.#lost.has(code)) {
      const { verdict } = yield* prove(position, MAX_NODES);
      this.#lost.set(code, verdict === 'unknown' ? undefined : verdict === 'lost');
    }
    return this.#lost.get(code);
  }
}
