/** What the coach has found, in words. */
import type { Advice } from '../model/position-advice.js';
import { formatJump, nameJump } from '../../core/rules/board.js';
import type { GameScreen } from '../view/game-screen.js';
import { type Sentence, type Sentences, naming, spoken } from '../view/status/sentence.js';

/** The coach's verdict in a sentence, and what it can add to that. */
export interface AdviceText {
  headline?: Sentence;
  details?: Sentence;
}

/** After the way back: which jump lost, and which would win. */
export function wayBackText({ game, say }: GameScreen): Sentences {
  const { run, losingJump } = game.state;
  if (!losingJump) return [];
  const { board } = run.start;
  const choices = run.legalJumps
    .filter((jump) => game.verdictAfter(jump) === 'winnable')
    .map((jump) => formatJump(board, jump))
    .join(', ');
  const names = say('lessonJumps', { ...nameJump(board, losingJump), choices });
  const isJudged = run.legalJumps.every((jump) => game.verdictAfter(jump));
  const isProven = game.verdictAfter(losingJump) === 'lost';
  return isProven ? [say('lessonMarks'), isJudged && spoken(names)] : [];
}

export function adviceText({ game, say }: GameScreen, advice: Advice): AdviceText {
  const { run, notice } = game.state;
  const { board } = run.start;
  const { verdict, jump, lastWinnable, pinpointed } = advice;
  const hint = jump && { ...nameJump(board, jump) };
  if (verdict === 'unknown') {
    return {
      headline: { text: say('unknown') },
      details: hint && naming(say('hintUnproven', hint)),
    };
  }
  if (verdict === 'winnable') {
    if (hint) return { headline: naming(say('hintProven', hint)) };
    // After "13 can jump to 6", "You can still win" would seem to be about that jump.
    return notice?.kind === 'selected' ? {} : { headline: { text: say('winnable') } };
  }
  const headline = { text: say('lost') };
  if (lastWinnable < 0) return { headline };
  const losing = { ...nameJump(board, run.jumps[lastWinnable]), step: lastWinnable + 1 };
  return { headline, details: naming(say(pinpointed ? 'lostBy' : 'winnableBefore', losing)) };
}
