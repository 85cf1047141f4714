/** What the coach has found, in words and on the board. */
import type { Mark, Scene } from '../../board/scene.js';
import { type Jump, formatJump, nameJump } from '../../core/rules/board.js';
import type { Verdict } from '../../core/rules/position.js';
import type { Say } from '../../platform/language/translator.js';
import type { Game } from '../player/game.js';
import { type Sentences, spoken } from '../player/sentence.js';
import type { Advice, Coach } from './coach.js';

const MARK_OF_VERDICT: Record<Verdict, Mark> = {
  winnable: 'winning',
  lost: 'losing',
  unknown: 'target',
};

export function coachSentences(coach: Coach, say: Say): Sentences {
  const { run, notice } = coach.game.state;
  const thinking = coach.isThinking && say('thinking');
  if (run.status === 'playing' && coach.isUnsolvable)
    return [notice?.key !== 'unsolvable' && say('unsolvable')];
  if (showsWayBack(coach)) return [...wayBackText(coach, say), thinking];
  const [headline, ...details] = coach.advice ? adviceText(coach.game, coach.advice, say) : [];
  // The status line has already said that no jump is left.
  return [run.status === 'playing' && headline, ...details, thinking];
}

export function showsWayBack({ losingJump, request, game }: Coach): boolean {
  const { notice } = game.state;
  return notice?.key === 'rewound' || (!!losingJump && !notice && !request);
}

/** Which jump lost, and which would win. */
function wayBackText(coach: Coach, say: Say): Sentences {
  const { losingJump, game } = coach;
  if (!losingJump || coach.verdictAfter(losingJump) !== 'lost') return [];
  const { start, openJumps } = game.run;
  const choices = openJumps
    .filter((jump) => coach.verdictAfter(jump) === 'winnable')
    .map((jump) => formatJump(start.board, jump))
    .join(', ');
  const names = say('lessonJumps', { ...nameJump(start.board, losingJump), choices });
  const isJudged = openJumps.every((jump) => coach.verdictAfter(jump));
  return [say('lessonMarks'), isJudged && spoken(names)];
}

/** The verdict in a sentence, and what can be added to that. */
function adviceText({ state: { run, notice } }: Game, advice: Advice, say: Say): Sentences {
  const { board } = run.start;
  const { verdict, jump, lastWinnable, pinpointed } = advice;
  const hint = jump && { ...nameJump(board, jump) };
  if (verdict === 'unknown')
    return [say(hint ? 'onlyAGuess' : 'unknown'), hint && spoken(say('hintUnproven', hint))];
  if (verdict === 'winnable') {
    if (hint) return [say('jumpToStar'), spoken(say('hintProven', hint))];
    // After "13 can jump to 6", "You can still win" would seem to be about that jump.
    return [notice?.key !== 'selected' && say('winnable')];
  }
  if (lastWinnable < 0) return [say('lost')];
  const losing = { ...nameJump(board, run.jumps[lastWinnable]), step: lastWinnable + 1 };
  return [say('lost'), spoken(say(pinpointed ? 'lostBy' : 'winnableBefore', losing))];
}

export function withVerdicts(coach: Coach, scene: Scene): Scene {
  const { advice, losingJump, game } = coach;
  const { run, selected } = game.state;
  const isSame = (a: Jump, b: Jump | undefined): boolean => a.from === b?.from && a.to === b.to;
  const hintMark = advice?.verdict === 'winnable' ? 'hint' : 'unproven';
  for (const jump of run.openJumps.filter(({ from }) => from === selected)) {
    scene.holes[jump.to].mark = isSame(jump, advice?.jump)
      ? hintMark
      : MARK_OF_VERDICT[coach.verdictAfter(jump) ?? 'unknown'];
  }
  // The arrows give way while a peg is held, whose own marks then say the same.
  if (!losingJump || selected !== undefined) return scene;
  const winning = run.openJumps.find((jump) => coach.verdictAfter(jump) === 'winnable');
  const judgedJumps: Scene['judgedJumps'] = [];
  if (coach.verdictAfter(losingJump) === 'lost')
    judgedJumps.push({ jump: losingJump, mark: 'losing' });
  if (winning) judgedJumps.push({ jump: winning, mark: 'winning' });
  return { ...scene, judgedJumps };
}
