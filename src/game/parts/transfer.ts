import type { CSSResult, TemplateResult } from 'lit';
import type { ProgressController } from '../element/progress-controller.js';
import type { GameScreen } from '../view/game-screen.js';

/** A link carries progress after this, where no server sees it. */
export const PROGRESS_FRAGMENT = '#peg-progress=';

export interface TransferPart {
  readonly styles: CSSResult;
  /** With a link, it opens on what that brings. */
  create(
    progress: MovableProgress,
    panel: { changed(): void; close(): void },
    link?: string,
  ): Transfer;
}

export type MovableProgress = Pick<ProgressController, 'data' | 'canKeep' | 'check' | 'merge'>;

/** The panel "Move my progress", for as long as it is open. */
export interface Transfer {
  view(screen: GameScreen): TemplateResult;
  /** It is being closed, in whatever way. */
  end(): void;
}

let claimed = '';

/** The page's address if it brings progress. Only the first element to ask is given it. */
export function claimIncomingLink(): string | undefined {
  const { hash, href } = location;
  const isNew = hash !== claimed;
  claimed = hash;
  return isNew && hash.startsWith(PROGRESS_FRAGMENT) ? href : undefined;
}
