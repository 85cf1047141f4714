import { formatCode } from '../../core/rules/code.js';
import { Late } from '../../platform/late.js';

const grader = new Late(() => import('./grader.js'));

/** Makes the puzzles that may come at one turn, each once, so that they can be made ahead. */
export class PuzzleMaker {
  #turn = -1;
  #work = new AbortController();
  readonly #byLevel = new Map<number, Promise<string>>();

  /** Gives the puzzle's code. One that has failed is made again when it is next asked for. */
  make(level: number, seed: string, turn: number): Promise<string> {
    if (turn !== this.#turn) this.#moveTo(turn);
    const known = this.#byLevel.get(level);
    if (known) return known;
    const { signal } = this.#work;
    const puzzle = grader
      .use(({ runner }) => runner.run('practiceChallenge', [level, seed, turn], { signal }))
      .then(({ start }) => formatCode(start));
    this.#byLevel.set(level, puzzle);
    puzzle.catch(() => signal.aborted || this.#byLevel.delete(level));
    return puzzle;
  }

  #moveTo(turn: number): void {
    this.#work.abort();
    this.#work = new AbortController();
    this.#byLevel.clear();
    this.#turn = turn;
  }
}
