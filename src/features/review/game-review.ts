import { legalJumps } from '../../core/rules/position.js';
import type { JumpMark, ReviewSoFar, ReviewedJump } from '../../engine/review/review.js';
import type { Run } from '../../game/player/run.js';
import { LostPosition } from './lost-position.js';

/** Where at most one jump in so many keeps the win, finding one is worth a word. */
const HARD_ODDS = 3;

export function isMistake(jump: ReviewedJump | undefined): boolean {
  return jump?.mark === 'slow' || jump?.mark === 'loses';
}

export function isHardFind(jump: ReviewedJump | undefined): boolean {
  if (jump?.mark !== 'best' && jump?.mark !== 'wins') return false;
  return !!jump.winning && jump.winning * HARD_ODDS <= jump.choices;
}

/** What is known of a run that has ended or is stuck, and where the player is in it. Jumps go by their index. */
export class GameReview {
  readonly run: Run;
  jumps: ReviewSoFar;
  /** The jump that the player has pressed. */
  chosen: number | undefined;
  /** The mistakes whose better jump the player has been shown. */
  readonly corrected = new Set<number>();
  #lost: LostPosition | undefined;

  constructor(run: Run) {
    this.run = run;
    this.jumps = run.jumps.map(() => undefined);
  }

  get isComplete(): boolean {
    return this.jumps.every(Boolean);
  }

  get mistakes(): number[] {
    return this.#indexes(isMistake);
  }

  /** The jump on the board: the chosen one, or else the one that matters most. */
  get shown(): number | undefined {
    const losing = this.#first('loses') ?? this.doubtful?.first;
    return (
      this.chosen ?? losing ?? (this.isComplete ? (this.#costliest ?? this.hardestFind) : undefined)
    );
  }

  /** The jumps among which the game was lost, where the search could not tell at which. */
  get doubtful(): { first: number; last: number } | undefined {
    const [first, lostAfter] = [this.#first('unknown'), this.#lostAfter];
    if (!this.isComplete || first === undefined || !lostAfter) return undefined;
    return { first, last: lostAfter - 1 };
  }

  /** The first position that is proven lost, once all jumps are judged. */
  get lost(): LostPosition | undefined {
    const played = this.#lostAfter;
    if (this.isComplete && played !== undefined) this.#lost ??= new LostPosition(this.run, played);
    return this.#lost;
  }

  get hardestFind(): number | undefined {
    const share = (index: number): number =>
      this.jumps[index]!.winning! / this.jumps[index]!.choices;
    return this.#indexes(isHardFind).sort((a, b) => share(a) - share(b))[0];
  }

  get #costliest(): number | undefined {
    const cost = (index: number): number => this.jumps[index]!.cost ?? 0;
    return this.mistakes.sort((a, b) => cost(b) - cost(a))[0];
  }

  get #lostAfter(): number | undefined {
    const { status, position, jumps } = this.run;
    const isDeadEnd = status !== 'won' && !legalJumps(position).length;
    const endsLost = isDeadEnd || this.jumps.at(-1)?.mark === 'loses';
    return this.#first('lost') ?? (endsLost ? jumps.length : undefined);
  }

  #first(mark: JumpMark): number | undefined {
    return this.#indexes((jump) => jump?.mark === mark)[0];
  }

  #indexes(passes: (jump: ReviewedJump | undefined) => boolean): number[] {
    return [...this.jumps.keys()].filter((index) => passes(this.jumps[index]));
  }
}
