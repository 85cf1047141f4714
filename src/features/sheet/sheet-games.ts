import { formatCode } from '../../core/rules/code.js';
import type { Challenge } from '../../engine/generator/challenge.js';
import type { Paper } from '../../game/parts.js';
import type { PegSolitaire } from '../../game/peg-solitaire.js';
import type { SheetController } from './sheet-controller.js';

/** Each challenge that has been opened keeps its game, so that opening another loses nothing. */
export class SheetGames {
  readonly #games = new WeakMap<Challenge, PegSolitaire>();
  readonly #sheet: SheetController;
  readonly #played: () => void;

  constructor(sheet: SheetController, played: () => void) {
    this.#sheet = sheet;
    this.#played = played;
  }

  isUnderWay(challenge: Challenge): boolean {
    return !!this.#games.get(challenge)?.canUndo;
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
    const sheet = this.#sheet;
    const work = sheet.work!.challenges[index];
    const game = document.createElement('peg-solitaire');
    game.ownedBy(sheet);
    const paper = (): Paper => {
      const whole = sheet.paper!;
      return { ...whole, challenges: [whole.challenges[index]], firstNumber: index + 1 };
    };
    game.dealer.deal(() => ({
      recipe: { type: 'puzzle', puzzle: formatCode(start) },
      isProven: true,
      shelf: () => work,
      // The sheet's work holds the run.
      open: () => work.lastRun,
      played: (run) => work.noteRun(run),
      changed: this.#played,
      offers: () => ({ paper, hidesSolution: sheet.isForPupils }),
      card: ({ game: { run } }) => ({
        isNewBest: false,
        steps({ again }) {
          const onward = sheet.onwardFrom(index);
          return run.status === 'won' && onward ? [onward, again] : [again, onward];
        },
      }),
    }));
    return game;
  }
}
