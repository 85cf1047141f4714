import type { CSSResult } from 'lit';
import type { Recipe } from '../../engine/recipe.js';
import type { BoardMode, PlayedGame } from './board-mode.js';

export interface ReviewPart {
  readonly styles: CSSResult;
  /** Goes through the run that has just ended. */
  review(game: StudiedGame): BoardMode;
  /** Goes on with a run that has an aim. */
  aim(game: StudiedGame): BoardMode;
  /** Explains the lost position on the board. */
  whyLost(game: StudiedGame): BoardMode;
}

/** What a review may do with the game whose board it has. */
export interface StudiedGame extends PlayedGame {
  changed(): void;
  failed(error: unknown): void;
  /** Gives the board to another mode, or else back to the game. */
  handTo(mode?: BoardMode): void;
  /** Starts another puzzle. Absent where the game belongs to a daily, a course or a sheet. */
  readonly choose?: (recipe: Recipe) => void;
}
