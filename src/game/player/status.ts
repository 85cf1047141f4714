/** The status line: what has just happened, then how the game stands. */
import { countPegs } from '../../core/rules/position.js';
import { isClassicFinish, starsOf } from './stars.js';
import { CONFIRMATION_TEXTS } from './question.js';
import type { GameScreen } from '../view/game-screen.js';
import { hasResult, newRecordText, score } from '../result/card.js';
import { type AdviceText, adviceText, wayBackText } from '../coach/words.js';
import { noticeSentence } from '../view/status/notice-text.js';
import { type Sentence, type Sentences, aimReachedText, pegsLeftIn, spoken } from '../view/status/sentence.js';
import { walkthroughText } from '../coach/stepping.js';

export function statusOf(screen: GameScreen): Sentence[] {
  return sentencesOf(screen).flatMap((one) =>
    typeof one === 'string' ? { text: one } : one || [],
  );
}

function sentencesOf(screen: GameScreen): Sentences {
  const { session, game, controls, say } = screen;
  const about = session.confirmation?.about;
  const question = about && say(CONFIRMATION_TEXTS[about].question);
  // The game can go on under the question about a save, which stays until it is answered.
  if (question && about !== 'resumeSave') return [question];
  if (controls.mode) return controls.mode.sentences(say);

  const { notice, walkthrough } = game.state;
  const happened = notice && noticeSentence(screen, notice);
  const sentences = walkthrough
    ? [...walkthroughText(screen, walkthrough), happened]
    : [happened, ...standingText(screen)];
  return [...sentences, question, session.warnsNotSaved && say('notSaved')];
}

function standingText(screen: GameScreen): Sentences {
  const { session, active, game, say } = screen;
  const { run } = game.state;
  const lastJump = run.jumps.at(-1);
  const onCard = (text: string): Sentence => ({ text, isOnlySpoken: hasResult(screen) });
  const record = active.isNewRecord && onCard(newRecordText(screen));
  const thinking = game.thinking && say('thinking');

  switch (run.status) {
    case 'won': {
      if (!lastJump) return [say('startsSolved'), say('pegSymbols')];
      const stars = say('starCount', { count: starsOf(run, game.par) });
      return [
        onCard(say(isClassicFinish(run) ? 'wonInCentre' : 'won')),
        record,
        spoken(`${stars}: ${score(screen)}.`),
      ];
    }
    case 'finished':
      return [onCard(say('finished', pegsLeftIn(run.position, say))), record, thinking];
    case 'stuck':
      if (!lastJump) return [say('startsStuck')];
      return [
        aimReachedText(run, say) ?? say(countPegs(run.position) > 1 ? 'stuck' : 'offTheRing'),
        game.advice && adviceText(screen, game.advice).details,
        thinking,
        session.settings.controls !== 'none' && spoken(say('undoOrFinish')),
      ];
    case 'playing':
      return [...playingText(screen), thinking];
  }
}

function playingText(screen: GameScreen): Sentences {
  const { game, say } = screen;
  const { run, notice, losingJump } = game.state;
  if (game.isUnsolvable) {
    const isSaid = notice?.kind === 'problem' && notice.problem.code === 'unsolvable';
    return [!isSaid && say('unsolvable')];
  }
  // That notice holds the verdict already.
  if (notice?.kind === 'rewound' || (losingJump && !notice && !game.hasAsked))
    return wayBackText(screen);
  const { headline, details }: AdviceText = game.advice ? adviceText(screen, game.advice) : {};
  const guidance = screen.host?.sentences?.(game);
  // A hint's own sentence says what to do.
  if (guidance && !game.advice?.jump) return [...guidance, headline, details];
  if (notice || game.hasAsked) return [headline, details];

  const { board, goal } = run.start;
  const intro = goal === null ? say('intro') : say('introRinged', { goal: board.holes[goal].name });
  const standing = run.jumps.length
    ? spoken(say('standing', pegsLeftIn(run.position, say)))
    : intro;
  return [standing, headline, details];
}
