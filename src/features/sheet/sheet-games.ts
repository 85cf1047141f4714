import { formatCode } from '../../core/rules/code.js';
import type { Challenge } from '../../engine/generator/challenge.js';
import type { PegSolitaire } from '../../game/peg-solitaire.js';
import type { GameHost } from '../../game/player/deal.js';
import { isUnderWay } from '../../game/player/snapshot.js';
import type { Paper } from '../../game/parts/printing.js';
import { ElementStore } from '../../platform/storage/element-store.js';
import { memoryStore } from '../../platform/storage/store.js';
import type { Action } from '../../platform/ui/buttons.js';
import type { SheetWork } from './classwork/sheet-work.js';

/** What the games of a sheet ask of it. */
export interface SheetOfGames {
  readonly paper: Paper | undefined;
  readonly work: SheetWork | undefined;
  readonly isForPupils: boolean;
  /** The step from a challenge's result. */
  onwardFrom(index: number): Action | undefined;
}

/** Each challenge that has been opened keeps its game, so that opening another loses nothing. */
export class SheetGames {
  readonly #games = new WeakMap<Challenge, PegSolitaire>();
  readonly #sheet: SheetOfGames;
  readonly #played: () => void;

  constructor(sheet: SheetOfGames, played: () => void) {
    this.#sheet = sheet;
    this.#played = played;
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
    // The sheet's work holds the run.
    game.storage = 'none';
    // The page's address does not lead to this challenge.
    game.shareUrl = 'none';
    game.gameHost = this.#hostOf(index);
    return game;
  }

  #hostOf(index: number): GameHost {
    const sheet = this.#sheet;
    const results = sheet.work!.challenges[index];
    return {
      results,
      store: new ElementStore(memoryStore()),
      place: 'sheet',
      runToOpen: () => results.lastRun,
      eventDetail: {},
      afterEvents: this.#played,
      title: () => sheet.paper!.heading,
      paper() {
        const whole = sheet.paper!;
        return { ...whole, challenges: [whole.challenges[index]], firstNumber: index + 1 };
      },
      get hidesSolution() {
        return sheet.isForPupils;
      },
      resultNotes: () => [],
      nextSteps({ state: { run } }, { again }) {
        const onward = sheet.onwardFrom(index);
        return run.status === 'won' && onward ? [onward, again] : [again, onward];
      },
    };
  }
}
