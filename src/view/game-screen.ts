import type { GameView } from '../game/play-state.js';
import type { Say } from '../locales/translator.js';
import type { Controls } from '../session/controls.js';
import type { RoundView, Session } from '../session/session.js';

/** What the views of a game draw from, and act through. */
export interface GameScreen {
  readonly session: Session;
  readonly round: RoundView;
  readonly game: GameView;
  readonly controls: Controls;
  /** What needs the browser. */
  readonly commands: {
    print(): void;
    copyJumps(): void;
    /** Absent where the page has removed Share. */
    share: ((result: string) => void) | undefined;
  };
  readonly say: Say;
}
