import type { CSSResult, TemplateResult } from 'lit';
import type { ProgressController } from '../progress/progress-controller.js';
import type { GameScreen } from '../view/game-screen.js';

export interface TransferPart {
  readonly styles: CSSResult;
  /** With a link, it opens on what that brings. */
  create(progress: MovableProgress, panel: TransferPanel, link?: string): Transfer;
}

export interface TransferPanel {
  /** The page that a link is to open. */
  address(): string;
  /** The code of the puzzle on the board. */
  readonly puzzle: string;
  changed(): void;
  close(): void;
}

export type MovableProgress = Pick<ProgressController, 'data' | 'canKeep' | 'check' | 'merge'>;

/** The panel "Move my progress", for as long as it is open. */
export interface Transfer {
  view(screen: GameScreen): TemplateResult;
  /** It is being closed, in whatever way. */
  end(): void;
}
