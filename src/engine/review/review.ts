import type { Jump } from '../../core/rules/board.js';
import { beginsWith, countMoves } from '../../core/rules/moves.js';
import { type Position, type Verdict, applyJump, legalJumps } from '../../core/rules/position.js';
import type { Work } from '../../core/work.js';
import { REVIEW_NODES, Searches } from './searches.js';

/** What a jump did to a game. "Best" is the fewest moves of any win that begins with the jumps so far. */
export type JumpMark = 'best' | 'slow' | 'wins' | 'loses' | 'lost' | 'unknown';

export interface MarkedJump {
  mark: JumpMark;
  /** For a `slow` or `loses` jump, one that would have been `best` or `wins`. */
  better?: Jump;
  /** By how many moves a `slow` jump raised the best. */
  cost?: number;
}

export interface ReviewedJump extends MarkedJump {
  /** The legal jumps before it. */
  choices: number;
  /** How many of them keep a win. `null` where that is not known. */
  winning: number | null;
}

/** One entry for each jump. Those that are still being worked out are empty. */
export type ReviewSoFar = (ReviewedJump | undefined)[];

export interface Review {
  par: number | null;
  jumps: ReviewedJump[];
}

/** A jump that was not played is only counted, so it is not worth a long search. */
const NODES_FOR_A_CHOICE = REVIEW_NODES / 10;

/** Goes through a game from its end, where the searches are quick, and yields what it has so far. */
export function* review(start: Position, jumps: readonly Jump[]): Work<Review, ReviewSoFar> {
  const game = new ReviewedGame(start, jumps);
  const reviewed: ReviewSoFar = jumps.map(() => undefined);
  for (let index = jumps.length - 1; index >= 0; index--) {
    reviewed[index] = { ...(yield* game.mark(index)), ...(yield* game.countChoices(index)) };
    // A later jump may have been too hard to judge by itself.
    if (reviewed[index]!.mark === 'lost') {
      for (let later = index + 1; later < jumps.length; later++)
        reviewed[later] = { ...reviewed[later]!, mark: 'lost', winning: 0 };
    }
    yield [...reviewed];
  }
  return { par: yield* game.par(), jumps: reviewed as ReviewedJump[] };
}

/** The marks of the jumps from the one at `first` on, without the counts. */
export function* markJumps(
  start: Position,
  jumps: readonly Jump[],
  first: number,
): Work<MarkedJump[]> {
  const game = new ReviewedGame(start, jumps);
  const marked: MarkedJump[] = [];
  for (let index = jumps.length - 1; index >= first; index--)
    marked.unshift(yield* game.mark(index));
  return marked;
}

/** A position is named by how many jumps had been played. */
class ReviewedGame {
  readonly #jumps: readonly Jump[];
  readonly #path: Position[];
  readonly #searches = new Searches();
  /** For each position, a whole win through it that is proven to be the shortest. */
  readonly #bestWins = new Map<number, Jump[] | undefined>();
  /** For each position, the ways to win from it that have been found. */
  readonly #wins = new Map<number, Jump[][]>();
  #lastWinnable = -1;

  constructor(start: Position, jumps: readonly Jump[]) {
    this.#jumps = jumps;
    this.#path = [start];
    for (const jump of jumps) this.#path.push(applyJump(this.#path.at(-1)!, jump));
  }

  *par(): Work<number | null, never> {
    const win = (yield* this.#verdict(0)) === 'winnable' && (yield* this.#bestWin(0));
    return win ? countMoves(win) : null;
  }

  *mark(index: number): Work<MarkedJump, never> {
    const after = yield* this.#verdict(index + 1);
    const before = yield* this.#verdict(index);
    if (before === 'lost') return { mark: 'lost' };
    if (before === 'unknown' || after === 'unknown') return { mark: 'unknown' };

    const winAfter = after === 'winnable' ? yield* this.#bestWin(index + 1) : undefined;
    // The best never falls, so all the jumps before a win at par were best too.
    if (winAfter && countMoves(winAfter) === (yield* this.par()))
      this.#bestWins.set(index, winAfter);
    const winBefore = yield* this.#bestWin(index);

    if (after === 'lost') {
      const { solution } = yield* this.#searches.proof(this.#path[index]);
      return { mark: 'loses', better: winBefore?.[index] ?? solution![0] };
    }
    if (!winBefore || !winAfter) return { mark: 'wins' };
    const cost = countMoves(winAfter) - countMoves(winBefore);
    return cost ? { mark: 'slow', better: winBefore[index], cost } : { mark: 'best' };
  }

  *countChoices(index: number): Work<Pick<ReviewedJump, 'choices' | 'winning'>, never> {
    const position = this.#path[index];
    const legal = legalJumps(position);
    const choices = legal.length;
    if ((yield* this.#verdict(index)) === 'lost') return { choices, winning: 0 };
    const wins = (this.#wins.get(index + 1) ?? []).map((win) => [this.#jumps[index], ...win]);
    this.#wins.set(index, wins);
    let winning = 0;
    for (const jump of legal) {
      const proof = yield* this.#searches.proofAfter(position, jump, wins, NODES_FOR_A_CHOICE);
      if (proof.verdict === 'unknown') return { choices, winning: null };
      if (!proof.solution) continue;
      wins.push([jump, ...proof.solution]);
      winning++;
    }
    return { choices, winning };
  }

  /** A win from one position proves all before it, so later ones are asked about first. */
  *#verdict(played: number): Work<Verdict, never> {
    if (played <= this.#lastWinnable) return 'winnable';
    const { verdict, solution } = yield* this.#searches.proof(this.#path[played]);
    if (solution) {
      this.#lastWinnable = played;
      this.#searches.learnWin(this.#path[0], [...this.#jumps.slice(0, played), ...solution]);
    }
    return verdict;
  }

  *#bestWin(played: number): Work<Jump[] | undefined, never> {
    if (!this.#bestWins.has(played)) {
      const opening = this.#jumps.slice(0, played);
      const atPar = played ? yield* this.#bestWin(0) : undefined;
      if (atPar && beginsWith(atPar, opening)) return atPar;
      const ending = yield* this.#searches.bestEnding(this.#path[played], opening);
      this.#bestWins.set(played, ending && [...opening, ...ending]);
    }
    return this.#bestWins.get(played);
  }
}
