import type { GameView } from '../game/play-state.js';
import type { Say } from '../locales/translator.js';
import type { Controls } from '../session/controls.js';
import type { RoundView, Session } from '../session/session.js';
import type { Action } from './buttons.js';

/** What an element that holds a game puts on that game's screen. */
export interface HolderView {
  /** Lines for the result card. */
  resultNotes(): string[];
  /** Where a result leads, beside playing again. */
  onward(game: GameView): Action | undefined;
  /** Names the puzzle in a shared result, and on paper. */
  title(): string;
}

/** What the views of a game draw from, and act through. */
export interface GameScreen {
  readonly session: Session;
  readonly round: RoundView;
  readonly game: GameView;
  readonly controls: Controls;
  readonly holder: HolderView | undefined;
  /** What needs the browser. */
  readonly commands: {
    print(): void;
    copyJumps(): void;
    /** Absent where the page has removed Share. */
    share: ((result: string) => void) | undefined;
  };
  readonly say: Say;
}
