import type { ReviewSoFar, ReviewedJump } from '../../engine/review/review.js';
import type { Run } from '../../game/player/run.js';

/** Where at most one jump in so many keeps the win, finding one is worth a word. */
const HARD_ODDS = 3;

export function isMistake(jump: ReviewedJump | undefined): boolean {
  return jump?.mark === 'slow' || jump?.mark === 'loses';
}

export function isHardFind(jump: ReviewedJump | undefined): boolean {
  if (jump?.mark !== 'best' && jump?.mark !== 'wins') return false;
  return !!jump.winning && jump.winning * HARD_ODDS <= jump.choices;
}

/** What is known of a run that has ended, and where the player is in it. Jumps go by their index. */
export class GameReview {
  readonly run: Run;
  jumps: ReviewSoFar;
  /** The jump that the player has pressed. */
  chosen: number | undefined;
  /** Whether the player has agreed to see better jumps. */
  showsBetter = false;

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
    const [losing] = this.#indexes((jump) => jump?.mark === 'loses');
    return (
      this.chosen ?? losing ?? (this.isComplete ? (this.#costliest ?? this.hardestFind) : undefined)
    );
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

  #indexes(passes: (jump: ReviewedJump | undefined) => boolean): number[] {
    return [...this.jumps.keys()].filter((index) => passes(this.jumps[index]));
  }
}
