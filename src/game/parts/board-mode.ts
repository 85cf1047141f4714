import type { Scene } from '../../board/scene.js';
import type { Say } from '../../platform/language/translator.js';
import type { Actions } from '../../platform/ui/buttons.js';
import type { Game } from '../player/game.js';
import type { GameView } from '../model/play-state.js';
import type { Sentences } from '../view/status/sentence.js';

/** A feature that has the board and the toolbar for a while. */
export interface BoardMode {
  /** A class for the frame. */
  readonly name: string;
  readonly actions: Actions;
  /** The game that takes the board's input. Without one, `press` does. */
  readonly played?: PlayedGame;
  press?(hole: number): void;
  scene(pointedAt: number | undefined): Scene;
  /** The line under the board. */
  tally?(say: Say): string;
  sentences(say: Say): Sentences;
  /** What it shows above and below the status line. */
  above?(say: Say): unknown;
  below?(say: Say): unknown;
  /** True once the game has moved on to where the mode makes no sense. */
  readonly isOutdated?: boolean;
  /** It is being left, in whatever way. */
  end?(): void;
}

export interface PlayedGame {
  readonly view: GameView;
  act(intent: (game: Game) => unknown): void;
}
