// What a cell shows when it is played on the sheet's puzzles. A class such as "5-2", a time such as
// "5-10 minutes" or a comment may look like one jump, but it does not play.
import { checkAnswer } from '../../../engine/check/answer.js';
import { hasSeveralJumps, isPlainlyAnswer, kindOf } from './cells.js';

const MAX_LENGTH = 2000;
/** Enough to tell a column by. */
const SAMPLE_SIZE = 12;
/** Two holes as they may be written: by number, by name or by letter. */
const MAY_NAME_HOLES = /\p{Nd}\P{Nd}+\p{Nd}|^\P{L}*(\p{L}{1,3}\P{L}+){2}/u;

const ABOUT_THE_PEGS = ['noPegToMove', 'landingTaken', 'nothingToJump'];

interface Outcome {
  solved: boolean;
  legalJumps: number;
  /** Whether its first jump is one that the board has, wherever the pegs are. */
  opensWithJump: boolean;
}

export class Evidence {
  readonly #outcomes = new Map<string, Outcome>();

  constructor(readonly puzzles: string[]) {}

  solves(cell: string | undefined, challenge: number): boolean {
    return challenge in this.puzzles && this.#outcome(cell, challenge).solved;
  }

  solvesAny(cell: string | undefined): boolean {
    return this.puzzles.some((_, challenge) => this.solves(cell, challenge));
  }

  /** Whether it solves a challenge, or begins one with two legal jumps. */
  plays(cell: string | undefined): boolean {
    return this.puzzles.some((_, challenge) => {
      const { solved, legalJumps } = this.#outcome(cell, challenge);
      return solved || legalJumps >= 2;
    });
  }

  /** Whether it is an attempt, however wrong. */
  attempts(cell: string): boolean {
    return (
      hasSeveralJumps(cell) ||
      (isPlainlyAnswer(cell) &&
        this.puzzles.some((_, challenge) => this.#outcome(cell, challenge).opensWithJump))
    );
  }

  /** Some of the cells that may be answers, from all over the column. */
  sample(cells: string[]): string[] {
    const candidates = [...new Set(cells)].filter(mayBeAnswer);
    const step = Math.ceil(candidates.length / SAMPLE_SIZE);
    return candidates.filter((_, i) => i % step === 0);
  }

  #outcome(cell = '', challenge: number): Outcome {
    const key = `${challenge} ${cell}`;
    if (!mayBeAnswer(cell)) return { solved: false, legalJumps: 0, opensWithJump: false };
    if (!this.#outcomes.has(key)) {
      const { solved, jumps, fault } = checkAnswer(this.puzzles[challenge], cell);
      const opensWithJump = jumps.length > 0 || ABOUT_THE_PEGS.includes(fault?.code ?? '');
      this.#outcomes.set(key, { solved, legalJumps: jumps.length, opensWithJump });
    }
    return this.#outcomes.get(key)!;
  }
}

function mayBeAnswer(cell: string): boolean {
  if (cell.length > MAX_LENGTH) return false;
  const kind = kindOf(cell);
  return kind === 'answer' || (kind === 'text' && MAY_NAME_HOLES.test(cell));
}
