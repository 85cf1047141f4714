/** The status line: what has just happened, then how the game stands. */
import { type Fault, describeReason } from '../check/marking.js';
import type { Notice } from '../game/notice.js';
import { openJumps } from '../game/play-state.js';
import type { Advice } from '../game/position-advice.js';
import type { Walkthrough } from '../game/walkthrough.js';
import { nameJump } from '../rules/board.js';
import { type Position, applyJumps, countPegs, isWon, pegHoles } from '../rules/position.js';
import { centreHole } from '../rules/symmetry.js';
import { CONFIRMATION_TEXTS } from './confirmation.js';
import type { GameScreen } from './game-screen.js';

/** The coach's verdict in a sentence, and what it can add to that. */
interface AdviceText {
  headline?: string;
  details?: string;
}

type Sentences = (string | false | undefined)[];

export function statusText(screen: GameScreen): string {
  const { session, game, say } = screen;
  const about = session.confirmation?.about;
  const question = about && say(CONFIRMATION_TEXTS[about].question);
  // The game can go on under the question about a save, which stays until it is answered.
  if (question && about !== 'resumeSave') return question;
  const { notice, walkthrough } = game.state;
  const happened = notice && noticeText(screen, notice);
  const sentences = walkthrough
    ? [...walkthroughText(screen, walkthrough), happened]
    : [happened, ...standingText(screen)];
  return [...sentences, question, session.warnsNotSaved && say('notSaved')]
    .filter(Boolean)
    .join(' ');
}

function pegsLeftIn(position: Position, { say }: GameScreen): { pegsLeft: string } {
  return { pegsLeft: say('pegsLeft', { count: countPegs(position) }) };
}

function noticeText(screen: GameScreen, notice: Notice): string {
  const { game, say } = screen;
  const { position } = game.state.run;
  const { board } = position;
  const nameOf = (hole: number): string => board.holes[hole].name;
  const pegsLeft = pegsLeftIn(position, screen);
  switch (notice.kind) {
    case 'jumped':
    case 'undone':
      return say(notice.kind, { ...nameJump(board, notice.jump), ...pegsLeft });
    case 'rewound':
      return say('rewound', { count: notice.count, ...pegsLeft });
    case 'selected': {
      const jumps = openJumps(game.state).filter(({ from }) => from === notice.hole);
      const choices = jumps.map(({ to }) => nameOf(to)).join(', ');
      return say('selected', { from: nameOf(notice.hole), choices });
    }
    case 'cannotMove':
      return say('cannotMove', { from: nameOf(notice.hole) });
    case 'refused':
      return say(notice.reason, { from: nameOf(notice.from), to: nameOf(notice.to) });
    case 'badAnswer':
      return notice.fault ? faultText(screen, notice.fault) : say('noJumps');
    case 'problem':
      return say(notice.problem.code, notice.problem.values);
    default:
      return say(notice.kind, pegsLeft);
  }
}

function faultText({ say }: GameScreen, fault: Fault): string {
  const reason = describeReason(fault, say);
  return fault.code === 'answerTooLong' ? reason : say('badStep', { step: fault.step, reason });
}

function standingText(screen: GameScreen): Sentences {
  const { session, round, game, say } = screen;
  const { run } = game.state;
  const { board } = run.start;
  const lastJump = run.jumps.at(-1);
  const record = round.isNewRecord && say(run.aided ? 'newRecordAided' : 'newRecord');
  const thinking = game.thinking && say('thinking');

  switch (run.status) {
    case 'won': {
      if (!lastJump) return [say('startsSolved'), say('pegSymbols')];
      const isClassicFinish = board.name === 'english' && lastJump.to === centreHole(board);
      return [say(isClassicFinish ? 'wonInCentre' : 'won'), record];
    }
    case 'finished':
      return [say('finished', pegsLeftIn(run.position, screen)), record, thinking];
    case 'stuck':
      if (!lastJump) return [say('startsStuck')];
      return [
        say(countPegs(run.position) > 1 ? 'stuck' : 'offTheRing'),
        game.advice && adviceText(screen, game.advice).details,
        thinking,
        session.settings.controls !== 'none' && say('undoOrFinish'),
      ];
    case 'playing':
      return [...playingText(screen), thinking];
  }
}

function playingText(screen: GameScreen): Sentences {
  const { game, say } = screen;
  const { run, notice } = game.state;
  if (game.isUnsolvable) {
    const isSaid = notice?.kind === 'problem' && notice.problem.code === 'unsolvable';
    return [!isSaid && say('unsolvable')];
  }
  // That notice holds the verdict already.
  if (notice?.kind === 'rewound') return [];
  const { headline, details }: AdviceText = game.advice ? adviceText(screen, game.advice) : {};
  if (notice || game.hasAsked) return [headline, details];

  const { board, goal } = run.start;
  const intro = goal === null ? say('intro') : say('introRinged', { goal: board.holes[goal].name });
  const standing = run.jumps.length ? say('standing', pegsLeftIn(run.position, screen)) : intro;
  return [standing, headline, details];
}

function adviceText({ game, say }: GameScreen, advice: Advice): AdviceText {
  const { run, selected } = game.state;
  const { board } = run.start;
  const { verdict, jump, lastWinnable, pinpointed } = advice;
  const hint = jump && { ...nameJump(board, jump) };
  if (verdict === 'unknown') {
    return { headline: say('unknown'), details: hint && say('hintUnproven', hint) };
  }
  if (verdict === 'winnable') {
    if (hint) return { headline: say('hintProven', hint) };
    // After "13 can jump to 6", "You can still win" would seem to be about that jump.
    return selected === undefined ? { headline: say('winnable') } : {};
  }
  if (lastWinnable < 0) return { headline: say('lost') };
  const losing = { ...nameJump(board, run.jumps[lastWinnable]), step: lastWinnable + 1 };
  return { headline: say('lost'), details: say(pinpointed ? 'lostBy' : 'winnableBefore', losing) };
}

function walkthroughText(screen: GameScreen, walkthrough: Walkthrough): Sentences {
  const { game, say } = screen;
  const { source, jumps, played, fault } = walkthrough;
  const title = source === 'typedAnswer' ? answerVerdict(screen, walkthrough) : say(source);
  if (played === jumps.length) return [title, say(fault ? 'replayAtFault' : 'replayEnd')];
  const next = nameJump(game.state.run.start.board, jumps[played]);
  return [title, say('replayStep', { ...next, step: played + 1, count: jumps.length })];
}

function answerVerdict(screen: GameScreen, { jumps, fault }: Walkthrough): string {
  const { game, say } = screen;
  if (fault) return faultText(screen, fault);
  const end = applyJumps(game.state.run.start, jumps);
  if (isWon(end)) return say('answerSolves');
  const [last, ...others] = pegHoles(end);
  if (others.length) return say('answerUnfinished', pegsLeftIn(end, screen));
  const { holes } = end.board;
  return say('answerOffTheRing', { hole: holes[last].name, goal: holes[end.goal!].name });
}
