/** What a part can put in the game's place, or beside it. */
import type { TemplateResult } from 'lit';
import type { Scene } from '../../board/scene.js';
import type { Say } from '../../platform/language/translator.js';
import type { Actions } from '../../platform/ui/buttons.js';
import type { Game } from './game.js';
import type { Sentences } from './sentence.js';

/** It has the board and the toolbar for a while. */
export interface Mode {
  /** A class for the frame. */
  readonly name: string;
  readonly actions: Actions;
  /** The game that takes the board's input. Without one, `press` does. */
  readonly played?: Game;
  /** Whether the menu can be opened beside it. */
  readonly hasMenu?: boolean;
  /** True once the game or the settings have moved on to where it makes no sense. */
  readonly isOutdated: boolean;
  press?(hole: number): void;
  /** Shows its jumps after so many of them. */
  stepTo?(count: number): void;
  scene(pointedAt: number | undefined): Scene;
  /** The line under the board. */
  tally?(say: Say): string;
  sentences(say: Say): Sentences;
  /** What it shows above and below the status line. */
  above?(say: Say): unknown;
  below?(say: Say): unknown;
  /** It is being left, in whatever way. */
  end?(): void;
}

/** It stands under the board, which makes room for it. */
export interface Panel {
  /** The menu's own list is `menu`. */
  readonly name: string;
  /** One that speaks of holes has their names shown, and leaves the game's buttons in place. */
  readonly namesHoles?: boolean;
  readonly isOutdated?: boolean;
  view(say: Say): TemplateResult;
  end?(): void;
}
