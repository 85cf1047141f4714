import type { Jump } from '../../core/rules/board.js';
import { MAX_PEGS_FOR_PAR, countMoves } from '../../core/rules/moves.js';
import {
  type Position,
  type Proof,
  applyJump,
  countPegs,
  hasPeg,
  isWon,
  legalJumps,
} from '../../core/rules/position.js';
import type { Work } from '../../core/work.js';
import { knownShortest } from '../known/known-pars.js';
import { prove, proveShortest } from '../prove.js';

/** A review asks about hundreds of positions, so each gets only a share of the usual budget. */
export const REVIEW_NODES = 2_000_000;

/** The searches of one review. None is run twice. */
export class Searches {
  readonly #proofs = new Map<bigint, Proof>();
  readonly #shortest = new Map<bigint, Jump[] | undefined>();

  *proof(position: Position, maxNodes = REVIEW_NODES): Work<Proof, never> {
    if (!this.#proofs.has(position.pegs)) {
      const proof = yield* prove(position, maxNodes);
      this.#proofs.set(position.pegs, proof);
      if (proof.solution) this.learnWin(position, proof.solution);
    }
    return this.#proofs.get(position.pegs)!;
  }

  /** A win that is known often still works with one of its jumps made first. That saves a search. */
  *proofAfter(
    position: Position,
    jump: Jump,
    wins: readonly Jump[][],
    maxNodes: number,
  ): Work<Proof, never> {
    const after = applyJump(position, jump);
    for (const win of wins) {
      const index = win.findIndex(({ from, to }) => from === jump.from && to === jump.to);
      const solution = win.filter((_, i) => i !== index);
      if (index >= 0 && isLegalLine(after, solution)) return { verdict: 'winnable', solution };
    }
    return yield* this.proof(after, maxNodes);
  }

  /** A solution proves every position along it. */
  learnWin(start: Position, solution: readonly Jump[]): void {
    let position = start;
    solution.forEach((jump, i) => {
      this.#proofs.set(position.pegs, { verdict: 'winnable', solution: solution.slice(i) });
      position = applyJump(position, jump);
    });
  }

  /**
   * The end of a win with the fewest moves, where `played` has led to this winnable position. Gives
   * nothing unless that is proven.
   */
  *bestEnding(position: Position, played: readonly Jump[]): Work<Jump[] | undefined, never> {
    const afresh = yield* this.#shortestFrom(position);
    const moving = played.at(-1)?.to;
    if (!afresh || afresh[0]?.from === moving) return afresh;

    // Going on with the peg that has just jumped is free, which can save one move and no more.
    for (const jump of legalJumps(position).filter(({ from }) => from === moving)) {
      const after = applyJump(position, jump);
      if ((yield* this.proof(after)).verdict === 'lost') continue;
      const rest = yield* this.bestEnding(after, [jump]);
      if (!rest) return undefined;
      if (countMoves([jump, ...rest]) <= countMoves(afresh)) return [jump, ...rest];
    }
    return afresh;
  }

  *#shortestFrom(position: Position): Work<Jump[] | undefined, never> {
    if (!this.#shortest.has(position.pegs)) {
      let line = isWon(position) ? [] : knownShortest(position);
      if (!line && countPegs(position) <= MAX_PEGS_FOR_PAR) {
        const { solution, proven } = yield* proveShortest(position, REVIEW_NODES);
        if (proven) line = solution;
      }
      this.#shortest.set(position.pegs, line);
    }
    return this.#shortest.get(position.pegs);
  }
}

function isLegalLine(start: Position, jumps: readonly Jump[]): boolean {
  let position = start;
  return jumps.every((jump) => {
    const { from, over, to } = jump;
    const isLegal = hasPeg(position, from) && hasPeg(position, over) && !hasPeg(position, to);
    position = applyJump(position, jump);
    return isLegal;
  });
}
