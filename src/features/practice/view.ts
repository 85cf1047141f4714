/** What practice shows around its game: the level, the way down, and its share of the card. */
import { html } from 'lit';
import { TOP_LEVEL } from '../../engine/practice/levels.js';
import { headingView } from '../../game/owners/heading.js';
import type { OwnerView } from '../../game/owners/owner-controller.js';
import type { Around, Card } from '../../game/player/deal.js';
import type { Game } from '../../game/player/game.js';
import type { Say } from '../../platform/language/translator.js';
import type { Action } from '../../platform/ui/buttons.js';
import type { PracticeStanding } from './ladder.js';
import type { Step } from './standing.js';

export interface PracticeScreen {
  readonly say: Say;
  readonly heading: string;
  readonly standing: PracticeStanding;
  /** The level of the puzzle on the board. A win changes it only at Next. */
  readonly level: number;
  /** Whether the win on the board has led to a level that was never reached before. */
  readonly isNewBest: boolean;
  next(): void;
  easier(): void;
}

const LEVELS = Array.from({ length: TOP_LEVEL }, (_, i) => i + 1);

export function practiceView(screen: PracticeScreen): OwnerView {
  const { say, heading, standing, isNewBest } = screen;
  const { level, best, won } = standing;
  const title = say('levelIs', { level: screen.level });
  const about = won ? `${heading} · ${say('bestLevel', { level: best })}` : heading;
  const classOf = (rung: number): string => {
    if (rung === level) return 'here';
    return rung < level ? 'below' : rung <= best ? 'reached' : '';
  };
  return {
    slotted: html`${headingView(title, about, { isLive: true })}
      <div class="rungs ${isNewBest ? 'new-best' : ''}" slot="lede" aria-hidden="true">
        ${LEVELS.map((rung) => html`<i class=${classOf(rung)}></i>`)}
      </div>`,
  };
}

export function stepTitle({ heading, say }: PracticeScreen, level: number): string {
  return `${heading} · ${say('levelIs', { level })}`;
}

export function aroundStep(
  screen: PracticeScreen,
  { level, reached }: Step,
  { run }: Game,
): Around {
  const onward: Action | false = reached
    ? { label: 'nextLevel', act: screen.next }
    : level > 1 && { label: 'easierOne', act: screen.easier };
  return { actions: [!run.over && onward && { ...onward, look: 'link', guarded: true }] };
}

export function stepCard(
  { say, standing, isNewBest, next, easier }: PracticeScreen,
  { level, reached }: Step,
  shareUrl: string,
): Card {
  const onward: Action = { label: 'nextLevel', act: next };
  const hasStayed = reached === level && level < TOP_LEVEL;
  return {
    headline: isNewBest && say('newBestLevel', { level: reached! }),
    note: (hasStayed || standing.won === 1) && say('levelRule'),
    steps: ({ again }) =>
      reached ? [onward, again] : [again, level > 1 && { label: 'easierOne', act: easier }],
    sharing: { url: shareUrl },
  };
}
