import type { Jump } from '../../core/rules/board.js';
import { type Position, applyJump, legalJumps } from '../../core/rules/position.js';
import type { Verdict } from '../../core/rules/verdict.js';
import type { Coach, Path } from '../coach/proofs.js';

/** What a player can ask of the coach. */
export type Request = 'hint' | 'rewind' | 'solution';

/** What the coach has to say about the position on the board. */
export interface Advice {
  readonly verdict: Verdict;
  /** After a request for a hint: a proven jump when winnable, a merely legal one when unknown. */
  readonly jump?: Jump;
  /** How many jumps had been made at the last position proven winnable, or -1. */
  readonly lastWinnable: number;
  /** Whether the position after that one is proven lost. */
  readonly pinpointed: boolean;
}

const THINK_LONGER_FACTOR = 4;

/** The requests about one position, and their answer. Each change on the board makes a new one. */
export class PositionAdvice {
  request: Request | undefined;
  readonly #coach: Coach;
  readonly #path: Path;
  #effort = 1;
  #timesStopped = 0;

  constructor(coach: Coach, path: Path) {
    this.#coach = coach;
    this.#path = path;
  }

  get advice(): Advice | undefined {
    const coach = this.#coach;
    const path = this.#path;
    const proof = coach.proof(path);
    const verdict = proof?.verdict ?? (this.#timesStopped ? 'unknown' : undefined);
    if (!verdict || (verdict === 'unknown' && coach.searching)) return undefined;
    const lastWinnable = coach.lastWinnable(path);
    const offersJump = this.request === 'hint' && verdict !== 'lost';
    return {
      verdict,
      jump: offersJump ? (proof?.solution ?? legalJumps(path.at(-1)!))[0] : undefined,
      lastWinnable,
      pinpointed: coach.proof(path.slice(0, lastWinnable + 2))?.verdict === 'lost',
    };
  }

  /** Judges the position and, if it is lost, finds out since when. False if that was cut short. */
  async examine(): Promise<boolean> {
    const timesStopped = this.#timesStopped;
    const wasStopped = (): boolean => timesStopped !== this.#timesStopped;
    const verdict = await this.#coach.judge(this.#path, this.#effort);
    if (verdict === 'lost' && !wasStopped()) await this.#coach.findLoss(this.#path, this.#effort);
    return verdict !== undefined && !wasStopped();
  }

  examineJump(jump: Jump): void {
    void this.#coach.judge(this.#after(jump), this.#effort);
  }

  verdictAfter(jump: Jump): Verdict | undefined {
    return this.#coach.proof(this.#after(jump))?.verdict;
  }

  /** Goes beyond what has been spent. A search that was stopped has shown nothing to be too little. */
  raiseEffort(): void {
    this.#effort = Math.max(1, THINK_LONGER_FACTOR * this.#coach.effortSpent(this.#path));
  }

  stop(): void {
    this.#timesStopped++;
    this.#coach.stop();
  }

  #after(jump: Jump): Position[] {
    return [...this.#path, applyJump(this.#path.at(-1)!, jump)];
  }
}
