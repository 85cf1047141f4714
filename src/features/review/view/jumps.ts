/** One jump of a review, on the board and in words. */

import type { JudgedMark, Scene } from '../../../board/scene.js';
import { type Jump, formatJump, nameJump } from '../../../core/rules/board.js';
import type { JumpMark, ReviewedJump } from '../../../engine/review/review.js';
import { type Sentences, spoken } from '../../../game/player/sentence.js';
import type { MessageKey } from '../../../locales/en.js';
import type { Say } from '../../../platform/language/translator.js';
import { type GameReview, isHardFind } from '../game-review.js';

const ARROWS: Partial<Record<JumpMark, JudgedMark>> = {
  best: 'winning',
  wins: 'winning',
  slow: 'slow',
  loses: 'losing',
};

export const MARK_NAMES: Record<JumpMark, MessageKey> = {
  best: 'markBest',
  slow: 'markSlow',
  wins: 'markWins',
  loses: 'markLoses',
  lost: 'markLost',
  unknown: 'markUnknown',
};

/** A jump with no verdict is drawn as a plain route. */
export function arrowsOf(
  jump: Jump,
  reviewed: ReviewedJump | undefined,
  showsBetter: boolean,
): Pick<Scene, 'preview' | 'judgedJumps'> {
  const mark = reviewed && ARROWS[reviewed.mark];
  if (!mark) return { preview: jump };
  const better = showsBetter && reviewed.better;
  return {
    judgedJumps: [{ jump, mark }, ...(better ? [{ jump: better, mark: ARROWS.best! }] : [])],
  };
}

/** What matters most comes first, until the player presses a jump. */
export function reviewSentences(review: GameReview, say: Say): Sentences {
  const { run, shown, chosen, hardestFind, doubtful } = review;
  if (shown === undefined) return [say(summaryOf(review))];
  if (chosen === undefined && doubtful && doubtful.first < doubtful.last)
    return [say('lostBetween', { first: doubtful.first + 1, last: doubtful.last + 1 })];
  const praises = chosen === undefined && hardestFind !== undefined && hardestFind !== shown;
  const praise = praises && review.isComplete && jumpSentence(review, hardestFind, say);
  return [
    jumpSentence(review, shown, say),
    spoken(`${formatJump(run.start.board, run.jumps[shown])}.`),
    ...(betterSentences(review, shown, say) ?? [
      praise && { text: praise, isOnlySpoken: run.status !== 'won' },
    ]),
  ];
}

/** For a game in which no jump stands out. */
function summaryOf({ isComplete, jumps }: GameReview): MessageKey {
  if (!isComplete) return 'thinking';
  if (jumps[0]!.mark === 'lost') return 'unsolvable';
  return jumps.every((jump) => jump!.mark === 'best') ? 'allBest' : 'noMistakeProven';
}

export function jumpSentence({ jumps }: GameReview, index: number, say: Say): string {
  const jump = jumps[index];
  if (!jump) return say('thinking');
  const { mark, choices, winning, cost } = jump;
  const step = index + 1;
  if (mark === 'slow') return say('jumpSlow', { step, count: cost! });
  if (isHardFind(jump)) return say('jumpHard', { step, choices, count: winning! });
  if (mark === 'loses' && winning) {
    const key = winning * 2 <= choices ? 'jumpLosesHard' : 'jumpLoses';
    return say(key, { step, choices, count: winning });
  }
  return say('jumpIs', { step, mark: say(MARK_NAMES[mark]) });
}

/** Absent until the player has asked to be shown it. */
export function betterSentences(
  review: GameReview,
  index: number,
  say: Say,
): Sentences | undefined {
  if (!review.corrected.has(index)) return undefined;
  const better = nameJump(review.run.start.board, review.jumps[index]!.better!);
  return [say('tickIsBetter'), spoken(say('betterWas', { ...better }))];
}
