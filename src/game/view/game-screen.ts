import type { GameView } from '../model/play-state.js';
import type { Say } from '../../platform/language/translator.js';
import type { Controls } from '../element/controls.js';
import type { ActiveGameView, Session } from '../session/session.js';
import type { Action } from '../../platform/ui/buttons.js';
import type { Sentence } from './status/sentence.js';

/** What an element that holds a game puts on that game's screen. */
export interface HolderView {
  /** Lines for the result card. */
  resultNotes(game: GameView): string[];
  /** Where a result leads, beside playing again. */
  onward(game: GameView): Action | undefined;
  /** Names the puzzle in a shared result, and on paper. */
  title(): string;
  /** A drawing to lay over the pegs. */
  boardMarks?(game: GameView): unknown;
  /** What the status line says during play, in place of the rules. */
  sentences?(game: GameView): Sentence[] | undefined;
  /** A better way back than the coach's. */
  wayBack?(game: GameView): Action | undefined;
  /** A game with guidance is not played for par, nor is its win celebrated as a feat. */
  readonly isRehearsal?: boolean;
  /** What the result card shows of a feat, in place of its stars and headline. */
  feat?(game: GameView): { emblem: unknown; headline: string } | undefined;
}

/** What the views of a game draw from, and act through. */
export interface GameScreen {
  readonly session: Session;
  readonly active: ActiveGameView;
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
  /** The address of a course that teaches the method, if the page has named one. */
  readonly courseUrl: string;
  readonly say: Say;
}
