import type { Position } from '../../core/rules/position.js';
import type { Say } from '../../platform/language/translator.js';
import type { Actions } from '../../platform/ui/buttons.js';
import type { Sentences } from '../view/status/sentence.js';

export interface EditorPart {
  create(position: Position, game: EditedGame): BoardMode;
}

/** What the editor may do with the game whose board it has. */
export interface EditedGame {
  changed(position: Position): void;
  /** Does something to all the pegs, after asking if that loses some that were tapped in. */
  replacePegs(change: () => void): void;
  /** Gives the board back, after asking if that loses pegs. */
  leave(): void;
  /** Starts a puzzle, after asking if that clears a run. */
  play(puzzle: string): void;
}

/** A feature that has the board and the toolbar for a while. The game waits meanwhile. */
export interface BoardMode {
  readonly position: Position;
  readonly actions: Actions;
  press(hole: number): void;
  tally(say: Say): string;
  sentences(say: Say): Sentences;
}
