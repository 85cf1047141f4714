import { formatCode } from '../../core/rules/code.js';
import type { Challenge } from '../../engine/generator/challenge.js';
import type { PegSolitaire } from '../../game/element/peg-solitaire.js';
import { isUnderWay } from '../../game/model/snapshot.js';
import type { Paper } from '../../game/parts/printing.js';

/** Each challenge that has been opened keeps its game, so that opening another loses nothing. */
export class SheetGames {
  readonly #games = new WeakMap<Challenge, PegSolitaire>();
  readonly #paper: () => Paper;

  constructor(paper: () => Paper) {
    this.#paper = paper;
  }

  isUnderWay(challenge: Challenge): boolean {
    const player = this.#games.get(challenge);
    return !!player && isUnderWay(player.game);
  }

  /** Whether this is the challenge's game. It makes none to find out. */
  isGameOf(challenge: Challenge, game: PegSolitaire): boolean {
    return this.#games.get(challenge) === game;
  }

  gameOf(challenge: Challenge, index: number): PegSolitaire {
    if (!this.#games.has(challenge)) this.#games.set(challenge, this.#makeGame(challenge, index));
    return this.#games.get(challenge)!;
  }

  #makeGame({ start }: Challenge, index: number): PegSolitaire {
    const game = document.createElement('peg-solitaire');
    game.puzzle = formatCode(start);
    game.storage = 'none';
    // The page's address does not lead to this challenge.
    game.shareUrl = 'none';
    game.ownPaper = () => {
      const whole = this.#paper();
      return { ...whole, challenges: [whole.challenges[index]], firstNumber: index + 1 };
    };
    return game;
  }
}
