import { EngineThread } from '../../engine-thread.js';

const MAX_NODES = 1_000_000;

/** Finds par on a thread of its own, so that the marks never wait for it. */
export class Pars {
  #engine = new EngineThread();
  #known = new Map();

  /** For each puzzle its par, or undefined where none has been proven. */
  of(puzzles) {
    return puzzles.map((puzzle) => this.#known.get(puzzle));
  }

  /** Gives up any earlier search. Resolves to whether there is anything new to show. */
  async find(puzzles) {
    this.#engine.cancel();
    const wanted = puzzles.filter((puzzle) => !this.#known.has(puzzle));
    const searches = wanted.map(async (puzzle) => {
      const { moves, proven } = await this.#engine.call('shortest', puzzle, {
        maxNodes: MAX_NODES,
      });
      this.#known.set(puzzle, proven ? moves : undefined);
    });
    return (await Promise.allSettled(searches)).some(({ status }) => status === 'fulfilled');
  }
}
