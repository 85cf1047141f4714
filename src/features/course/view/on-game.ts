/** What a level adds to its game: marks on the board, the status line, and the result card. */
import { nothing } from 'lit';
import { MAX_PEGS_FOR_PAR } from '../../../core/rules/moves.js';
import { countPegs } from '../../../core/rules/position.js';
import { oneMoreAt } from '../../../game/owners/one-more.js';
import type { Around, Card } from '../../../game/player/deal.js';
import type { Game } from '../../../game/player/game.js';
import type { Run } from '../../../game/player/run.js';
import type { Sentences } from '../../../game/player/sentence.js';
import { starsOf } from '../../../game/player/stars.js';
import type { MessageKey } from '../../../locales/en.js';
import type { Action } from '../../../platform/ui/buttons.js';
import type { BlockLesson } from '../block-lesson.js';
import type { OpenLevel } from '../course-session.js';
import type { Level } from '../level.js';
import { planMarks, planSentences } from './guidance.js';
import { type CourseScreen, titleOf } from './screen.js';
import { medal } from './summit.js';

const parLines = new WeakMap<Run, boolean>();

export function levelTitle({ heading, session, say }: CourseScreen, level: Level): string {
  return `${heading} · ${titleOf(level, session, say)}`;
}

export function aroundLevel(
  screen: CourseScreen,
  { level, lesson }: OpenLevel,
  game: Game,
): Around {
  if (!lesson) return {};
  const { say } = screen;
  const { run } = game;
  // A bare level is drawn only while Show me is open.
  const shows = level.shows ?? (screen.trick && 'nextBlock');
  const last = lesson.lastOnPlan(run.path);
  const astray = run.over ? 0 : last.astray;
  const isOwnWay = astray > 0 && isOnParLine(lesson, run);
  // On a full board, a learner will not find the rest of a line at par.
  const canGoOn = !astray || (isOwnWay && countPegs(run.start) <= MAX_PEGS_FOR_PAR);
  const guidance = (): Sentences =>
    astray
      ? [say(isOwnWay ? 'ownWay' : 'leftPlan')]
      : planSentences(last.plan, !!shows, run.position, say);
  return {
    guidance: lesson.holdsFirstPeg || run.status !== 'playing' ? undefined : guidance(),
    actions: [
      shows &&
        !canGoOn && {
          label: 'backToPlan',
          act: () => screen.takeBack(astray),
          ...(run.status === 'stuck' ? { look: 'link' } : { primary: true }),
          guarded: true,
        },
    ],
    overlay(shown) {
      const isOwnRun = shown === run.position && !run.over;
      const plan = isOwnRun ? last.plan : lesson.planAt(shown);
      const stage = isOwnRun ? last.stage : plan?.stageAt(shown);
      return shows && plan && stage ? planMarks(plan, stage, shows, shown) : nothing;
    },
  };
}

function isOnParLine(lesson: BlockLesson, run: Run): boolean {
  if (!parLines.has(run)) parLines.set(run, lesson.isParLine(run.jumps));
  return parLines.get(run)!;
}

export function levelCard(
  screen: CourseScreen,
  { level, lesson }: OpenLevel,
  game: Game,
  shareUrl: string,
): Card {
  const { session, say } = screen;
  const { run, par } = game;
  const { next } = session;
  const isWon = run.status === 'won';
  const isFeat = level.isSummit && isWon && !run.aided;
  const lacksMedal = level.isSummit && session.starsOf(level) === 1;
  const notes: (MessageKey | false | undefined)[] = [
    lesson?.isTaughtWay(run.jumps) && !!par && starsOf(game) === 2 && 'asTaught',
    isFeat && 'summitNote',
    run.aided && lacksMedal && 'summitAided',
    session.wonCount === session.levels.length && 'courseComplete',
  ];
  const note = notes.find(Boolean);
  const onward: Action = next
    ? { label: 'nextLevel', act: () => screen.choose(next) }
    : { label: 'map', act: () => screen.showMap(true) };
  const isAtEnd = !next || level === session.levels.at(-1);
  const oneMore = isAtEnd && oneMoreAt(screen.practiceUrl);
  return {
    emblem: isFeat ? medal(say) : undefined,
    headline: isFeat && say('summitWon'),
    note: isWon && note && say(note, { par: par ?? 0 }),
    steps: ({ again, share }) =>
      isWon && !lacksMedal ? [oneMore, onward, again, share] : [again, onward, share],
    sharing: level.isSummit ? { url: shareUrl } : undefined,
  };
}
