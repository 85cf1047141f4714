import type { Say } from '../../platform/language/translator.js';
import type { Controls } from '../element/controls.js';
import type { GameHost } from '../player/deal.js';
import type { GameView } from '../model/play-state.js';
import type { Result } from '../progress/result.js';
import type { ActiveGameView, Session } from '../owners/dealer.js';

/** What the views of a game draw from, and act through. */
export interface GameScreen {
  readonly session: Session;
  readonly active: ActiveGameView;
  readonly game: GameView;
  readonly controls: Controls;
  readonly host: GameHost | undefined;
  /** What needs the browser. */
  readonly commands: {
    print(): void;
    /** Absent in a sheet's game. */
    moveProgress: (() => void) | undefined;
    /** Absent where the page has removed Share. */
    share: ((win: Result) => void) | undefined;
  };
  /** A result that could be neither shared nor copied. */
  readonly textByHand: string | undefined;
  /** The address of a course that teaches the method, if the page has named one. */
  readonly courseUrl: string;
  readonly say: Say;
}
