/** All that an owner hands down to its player. */
import type { Position } from '../../core/rules/position.js';
import type { Recipe } from '../../engine/recipe.js';
import type { MessageKey } from '../../locales/en.js';
import type { Action, Actions } from '../../platform/ui/buttons.js';
import type { Paper } from '../parts.js';
import type { ProgressController } from '../progress/progress-controller.js';
import type { Result } from '../progress/result.js';
import type { Game } from './game.js';
import type { Question } from './question.js';
import type { Sentences } from './sentence.js';

export const CONTROL_MODES = ['full', 'play', 'none', 'board'] as const;
export type ControlMode = (typeof CONTROL_MODES)[number];

/** One game, and what its owner shows with it. The functions are called whenever that is drawn. */
export interface Deal {
  readonly game: Game;
  /** What the puzzle was made from, with its seed. */
  readonly recipe: Recipe;
  /** Whether nobody has shown yet that the puzzle can be won. */
  readonly mayBeLost?: boolean;
  /** What `peg-start`, `peg-hint` and `peg-share` say of the puzzle. */
  readonly detail?: object;
  /** A game with guidance is not played for par, nor is its win celebrated as a feat. */
  readonly isRehearsal?: boolean;
  /** Names the puzzle in a shared result and on paper, in place of its seed. */
  title?(): string;
  around(): Around;
  card(): Card;
  offers(): Offers;
}

/** What stands around the board during play. */
export interface Around {
  /** What the status line says in place of the rules. */
  readonly guidance?: Sentences;
  /** A line in small print. */
  readonly note?: MessageKey;
  readonly warning?: MessageKey;
  /** Whether the start is shown with a picture of a jump. */
  readonly isNewcomer?: boolean;
  /** A question to ask before the first help. */
  readonly helpQuestion?: Omit<Question, 'proceed'>;
  /** It stays while the game is played on. */
  readonly question?: Question;
  /** Buttons under the status line. A primary one takes the place of the player's own. */
  readonly actions?: Actions;
  /** A drawing to lay over the pegs. */
  overlay?(shown: Position): unknown;
}

/** The owner's share of the card at the end of a run. */
export interface Card {
  readonly best?: Result;
  readonly isNewBest?: boolean;
  /** The best win so far, which can still be shared. */
  readonly earned?: Result;
  /** These take the place of the stars and the headline. */
  readonly emblem?: unknown;
  readonly headline?: string | false;
  readonly note?: string | false;
  /** The main button first. The card shows the first two that apply. */
  steps(usual: { again: Action; share: Action | undefined }): Actions;
  /** Absent where a win is not for sharing. */
  readonly sharing?: {
    /** The `share-url`. Empty for the default. */
    url: string;
    note?: string | false;
    /** The address that opens this puzzle on the page with that address. */
    on?(page: string): string;
  };
}

/** What the menu can lead to, beyond the game itself. */
export interface Offers {
  readonly newGame?: () => void;
  readonly setup?: Setup;
  readonly progress?: ProgressController;
  readonly hasRecords?: boolean;
  /** Where a link to this page leads. Empty for the default. */
  readonly shareUrl?: string;
  /** The address of a course that teaches the method. */
  readonly courseUrl?: string;
  readonly hidesSolution?: boolean;
  /** What Print gives in place of this puzzle's own sheet. */
  readonly paper?: () => Paper;
}

/** The person may choose the next puzzle. */
export interface Setup {
  /** What the form starts out as. */
  readonly offered: Recipe;
  /** Where New game comes from. */
  readonly source: Recipe;
  /** Whether pegs that are tapped in outlast the page. */
  readonly keepsDrafts: boolean;
  choose(recipe: Recipe): void;
}
