/** The status line: what has just happened, then how the game stands. */
import { type Fault, describeReason } from '../check/marking.js';
import type { Notice } from '../game/notice.js';
import { openJumps } from '../game/play-state.js';
import type { Advice } from '../game/position-advice.js';
import { isClassicFinish, starsOf } from '../game/stars.js';
import type { Walkthrough } from '../game/walkthrough.js';
import { formatJump, nameJump } from '../rules/board.js';
import { type Position, applyJumps, countPegs, isWon, pegHoles } from '../rules/position.js';
import { CONFIRMATION_TEXTS } from './confirmation.js';
import type { GameScreen } from './game-screen.js';
import { hasResult, score } from './result.js';

export interface Sentence {
  text: string;
  /** The board, the tally or the result card shows it already. */
  isOnlySpoken?: boolean;
  namesHoles?: boolean;
}

/** The coach's verdict in a sentence, and what it can add to that. */
interface AdviceText {
  headline?: Sentence;
  details?: Sentence;
}

/** Plain text is shown, and names no hole. */
type Sentences = (Sentence | string | false | undefined)[];

const SHOWN_BY_THE_BOARD: Notice['kind'][] = ['jumped', 'undone', 'selected'];
const NAMING_HOLES: Notice['kind'][] = ['cannotMove', 'refused', 'badAnswer'];

const naming = (text: string): Sentence => ({ text, namesHoles: true });
const spoken = (text: string): Sentence => ({ text, isOnlySpoken: true });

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
  if (controls.editor) {
    const { isPlacingRing, isPlayable } = controls.editor;
    return isPlacingRing
      ? [say('editRingHelp')]
      : [say('editHelp'), !isPlayable && say('editTooFew')];
  }
  const { notice, walkthrough } = game.state;
  const happened = notice && {
    text: noticeText(screen, notice),
    isOnlySpoken: SHOWN_BY_THE_BOARD.includes(notice.kind),
    namesHoles: NAMING_HOLES.includes(notice.kind),
  };
  const sentences = walkthrough
    ? [...walkthroughText(screen, walkthrough), happened]
    : [happened, ...standingText(screen)];
  return [...sentences, question, session.warnsNotSaved && say('notSaved')];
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
  const lastJump = run.jumps.at(-1);
  const onCard = (text: string): Sentence => ({ text, isOnlySpoken: hasResult(screen) });
  const record = round.isNewRecord && onCard(say(run.aided ? 'newRecordAided' : 'newRecord'));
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
      return [onCard(say('finished', pegsLeftIn(run.position, screen))), record, thinking];
    case 'stuck':
      if (!lastJump) return [say('startsStuck')];
      return [
        say(countPegs(run.position) > 1 ? 'stuck' : 'offTheRing'),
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
    return lessonText(screen);
  const { headline, details }: AdviceText = game.advice ? adviceText(screen, game.advice) : {};
  const guidance = screen.holder?.sentences?.(game);
  // A hint's own sentence says what to do.
  if (guidance && !game.advice?.jump) return [...guidance, headline, details];
  if (notice || game.hasAsked) return [headline, details];

  const { board, goal } = run.start;
  const intro = goal === null ? say('intro') : say('introRinged', { goal: board.holes[goal].name });
  const standing = run.jumps.length
    ? spoken(say('standing', pegsLeftIn(run.position, screen)))
    : intro;
  return [standing, headline, details];
}

function lessonText({ game, say }: GameScreen): Sentences {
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

function adviceText({ game, say }: GameScreen, advice: Advice): AdviceText {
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

function walkthroughText(screen: GameScreen, walkthrough: Walkthrough): Sentences {
  const { game, say } = screen;
  const { source, jumps, played, fault } = walkthrough;
  const isTyped = source === 'typedAnswer' || source === 'replay';
  // The list of steps names holes, whatever these sentences do.
  const title = naming(isTyped ? answerVerdict(screen, walkthrough) : say(source));
  if (played === jumps.length) return [title, say(fault ? 'replayAtFault' : 'replayEnd')];
  const next = nameJump(game.state.run.start.board, jumps[played]);
  return [title, spoken(say('replayStep', { ...next, step: played + 1, count: jumps.length }))];
}

function answerVerdict(screen: GameScreen, { source, jumps, fault }: Walkthrough): string {
  const { game, say } = screen;
  if (fault) return faultText(screen, fault);
  const end = applyJumps(game.state.run.start, jumps);
  if (isWon(end)) return say('answerSolves');
  if (source === 'replay') return say('replayTitle');
  const [last, ...others] = pegHoles(end);
  if (others.length) return say('answerUnfinished', pegsLeftIn(end, screen));
  const { holes } = end.board;
  return say('answerOffTheRing', { hole: holes[last].name, goal: holes[end.goal!].name });
}
