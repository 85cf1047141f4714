import { formatJump } from '../../../core/rules/board.js';
import { formatCode } from '../../../core/rules/code.js';
import { type Position, countPegs } from '../../../core/rules/position.js';
import type { Work } from '../../../core/work.js';
import { prove } from '../../../engine/prove.js';
import type { Attempt } from '../../../engine/sheets/hand-in.js';
import { Run } from '../../../game/player/run.js';
import { readLine } from '../../../game/progress/result.js';
import type { Mark } from '../marks.js';

/** A search that would take longer leaves it open where a game was lost. */
const MAX_NODES = 20_000;

/** Marks attempts by the rules. A class plays the same positions again and again, so verdicts are kept. */
export class Replayer {
  readonly #lost = new Map<string, boolean | undefined>();

  /** `undefined` for jumps that the rules do not allow. */
  *mark(start: Position, { line, aided }: Attempt): Work<Mark | undefined> {
    const jumps = readLine(line, start);
    if (!jumps) return undefined;
    if (!jumps.length) return { kind: 'blank' };
    const { status, path, position, moves } = new Run(start, { line: jumps, played: jumps.length });
    const answer = jumps.map((jump) => formatJump(start.board, jump)).join(', ');
    const facts = { answer, moves, pegsLeft: countPegs(position), aided };
    if (status === 'won') return { kind: 'solved', ...facts };
    return { kind: 'unfinished', ...facts, lostAt: yield* this.#losingJump(path) };
  }

  /** Goes on from the start, where a class shares its positions. */
  *#losingJump(path: readonly Position[]): Work<number | undefined> {
    for (let step = 1; step < path.length; step++) {
      const isLost = yield* this.#isLost(path[step]);
      if (isLost !== false) return isLost ? step : undefined;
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
