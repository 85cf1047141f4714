import type { ElementStore } from '../../platform/storage/element-store.js';
import type { Action, Actions } from '../../platform/ui/buttons.js';
import type { Lesson } from '../model/lesson.js';
import type { GameView, PlayState } from '../model/play-state.js';
import type { Run } from './run.js';
import type { Paper } from '../parts/printing.js';
import type { ResultStore } from '../progress/results.js';
import type { Sentence } from '../view/status/sentence.js';

/**
 * All that a game knows of the element around it, such as the daily. There is one for each puzzle,
 * so another host means another game.
 */
export interface GameHost {
  /** Who keeps the puzzle's help and best result. */
  readonly results: ResultStore;
  /** Where the game is saved, and under what name. */
  readonly store: ElementStore;
  readonly place: string;
  readonly lesson?: Lesson;
  /** What to show in place of a run that is not under way. */
  runToOpen(run: Run): Run;
  /** What `peg-start`, `peg-hint` and `peg-share` say of the puzzle. */
  readonly eventDetail: object;
  /** The game has sent its events. */
  afterEvents(): void;

  /** Names the puzzle in a shared result, and on paper. */
  title(): string;
  /** What Print gives, where the puzzle belongs to a sheet. Such a game has no progress to move. */
  paper?(): Paper;
  /** Whether the menu leaves out the solution and Check, even where hints are given. */
  readonly hidesSolution?: boolean;
  /** Whether a win here is too small to share. */
  readonly hidesShare?: boolean;
  /** A line for a shared result. */
  sharedNote?(): string | undefined;
  /** The address that opens this puzzle on the page with that address. */
  addressOn?(page: string): string;
  /** Lines for the result card. */
  resultNotes(game: GameView): string[];
  /** The result card's buttons, the main one first. */
  nextSteps(game: GameView, usual: UsualSteps): Actions;
  /** A drawing to lay over the pegs. */
  boardMarks?(state: PlayState): unknown;
  /** What the status line says during play, in place of the rules. */
  sentences?(game: GameView): Sentence[] | undefined;
  /** A better way back than the coach's. */
  wayBack?(game: GameView): Action | undefined;
  /** A game with guidance is not played for par, nor is its win celebrated as a feat. */
  readonly isRehearsal?: boolean;
  /** What the result card shows of a feat, in place of its stars and headline. */
  feat?(game: GameView): { emblem: unknown; headline: string } | undefined;
}

/** What every result card can offer. */
export interface UsualSteps {
  readonly again: Action;
  /** Absent where there is no win to share, or the page has removed Share. */
  readonly share: Action | undefined;
}

/** The part of a host that needs no DOM. */
export type HostedPuzzle = Pick<GameHost, 'results' | 'store' | 'place' | 'lesson' | 'runToOpen'>;
