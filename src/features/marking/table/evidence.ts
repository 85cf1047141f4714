// What a cell shows when it is played on the sheet's puzzles. A class such as "5-2", a time such as
// "5-10 minutes" or a comment may look like one jump, but it does not play.
import { checkAnswer } from '../../../engine/check/answer.js';
import { kindOf } from './cells.js';

const MAX_LENGTH = 2000;
/** Enough to tell a column by. */
const SAMPLE_SIZE = 12;
/** Two holes as they may be written: by number, by name or by letter. */
const MAY_NAME_HOLES = /\p{Nd}\P{Nd}+\p{Nd}|^\P{L}*(\p{L}{1,3}\P{L}+){2}/u;

interface Outcome {
  solved: boolean;
  legalJumps: number;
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

  /** Some of the cells that may be answers, from all over the column. */
  sample(cells: string[]): string[] {
    const candidates = [...new Set(cells)].filter(mayBeAnswer);
    const step = Math.ceil(candidates.length / SAMPLE_SIZE);
    return candidates.filter((_, i) => i % step === 0);
  }

  #outcome(cell = '', challenge: number): Outcome {
    const key = `${challenge} ${cell}`;
    if (!mayBeAnswer(cell)) return { solved: false, legalJumps: 0 };
    if (!this.#outcomes.has(key)) {
      const { solved, jumps } = checkAnswer(this.puzzles[challenge], cell);
      this.#outcomes.set(key, { solved, legalJumps: jumps.length });
    }
    return this.#outcomes.get(key)!;
  }
}

function mayBeAnswer(cell: string): boolean {
  if (cell.length > MAX_LENGTH) return false;
  const kind = kindOf(cell);
  return kind === 'answer' || (kind === 'text' && MAY_NAME_HOLES.test(cell));
}
