import type { Position } from '../../core/rules/position.js';
import type { BoardMode } from './board-mode.js';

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
