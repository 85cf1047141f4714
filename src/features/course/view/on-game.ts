/** What a level adds to its game: marks on the board, the status line, and the result card. */
import { nothing } from 'lit';
import { route } from '../../../board/drawing/pieces.js';
import { type Point, geometry } from '../../../board/geometry.js';
import type { Position } from '../../../core/rules/position.js';
import type { GameHost, HostedPuzzle, UsualSteps } from '../../../game/host/game-host.js';
import { type GameView, shownPosition } from '../../../game/model/play-state.js';
import type { Sentence } from '../../../game/view/status/sentence.js';
import type { MessageKey } from '../../../locales/en.js';
import type { Say } from '../../../platform/language/translator.js';
import type { Action, Actions } from '../../../platform/ui/buttons.js';
import type { BlockLesson, Stage } from '../block-lesson.js';
import type { OpenLevel } from '../course-session.js';
import type { Level, Trick } from '../level.js';
import { blockNumber, blockOutline, helperMarks } from './outlines.js';
import type { CourseScreen } from './screen.js';
import { medal } from './summit.js';
import { titleOf } from './wording.js';

const HOW: Record<Trick, MessageKey> = {
  three: 'howThree',
  six: 'howSix',
  crowdedSix: 'howCrowdedSix',
  ell: 'howEll',
  jumps: 'howJumps',
};

export function levelOnGame(
  currentScreen: () => CourseScreen,
  opened: OpenLevel,
): Omit<GameHost, keyof HostedPuzzle | 'afterEvents'> {
  const { level } = opened;
  /** A lesson that is not drawn leads the hints, and nothing else. */
  const lesson = level.shows ? opened.lesson : undefined;
  const say: Say = (key, values) => currentScreen().say(key, values);
  const jumpsAstray = ({ state: { run, walkthrough } }: GameView): number =>
    lesson && !run.over && !walkthrough ? lesson.jumpsAstray(run.path) : 0;

  return {
    title() {
      const { heading, session } = currentScreen();
      return `${heading} · ${titleOf(level, session, say)}`;
    },
    isRehearsal: !!lesson,
    boardMarks(game) {
      const shown = shownPosition(game.state);
      const astray = jumpsAstray(game);
      const lastOnPlan = astray ? game.state.run.path.at(-1 - astray)! : shown;
      const stage = lesson?.stageAt(lastOnPlan);
      return stage ? planMarks(lesson!, stage, level.shows, shown) : nothing;
    },
    sentences(game) {
      if (!lesson || lesson.holdsFirstPeg) return undefined;
      if (jumpsAstray(game)) return [{ text: say('leftPlan') }];
      return stageSentences(lesson, level.shows, game.state.run.position, say);
    },
    wayBack(game) {
      const count = jumpsAstray(game);
      return count
        ? { label: 'backToPlan', act: () => currentScreen().takeBack(count) }
        : undefined;
    },
    feat: ({ state: { run } }) =>
      level.isSummit && run.status === 'won' && !run.aided
        ? { emblem: medal(say), headline: say('summitWon') }
        : undefined,
    resultNotes: (game) => resultNotes(currentScreen(), level, game),
    nextSteps: (game, usual) => nextSteps(currentScreen(), level, game, usual),
  };
}

function planMarks(
  lesson: BlockLesson,
  inHand: Stage,
  shows: Level['shows'],
  position: Position,
): unknown {
  const { points } = geometry(position.board);
  const pointsOf = (holes: readonly number[]): Point[] => holes.map((hole) => points[hole]);
  if (shows === 'nextJump') return route(points[inHand.jumps[0].from], points[inHand.jumps[0].to]);

  const blocks = blocksOf(lesson);
  const isToCome = (stage: Stage): boolean =>
    lesson.stages.indexOf(stage) >= lesson.stages.indexOf(inHand);
  const shown = blocks.filter((stage) =>
    shows === 'nextBlock' ? stage === inHand : isToCome(stage),
  );
  const isNumbered = shows === 'allBlocks' && blocks.length > 1;
  return [
    shown.map(({ block }) => blockOutline(pointsOf(block))),
    isNumbered
      ? shown.map((stage) => blockNumber(pointsOf(stage.block), blocks.indexOf(stage) + 1))
      : nothing,
    shows === 'nextBlock' ? helperMarks(inHand, position) : nothing,
  ];
}

function blocksOf({ stages }: BlockLesson): Stage[] {
  return stages.filter(({ block }) => block.length);
}

function stageSentences(
  lesson: BlockLesson,
  shows: Level['shows'],
  position: Position,
  say: Say,
): Sentence[] {
  const stage = lesson.stageAt(position)!;
  if (!stage.block.length)
    return [{ text: say(position.goal === null ? HOW.jumps : 'howLastOnRing') }];
  const blocks = blocksOf(lesson);
  const names = (holes: readonly number[]): string =>
    holes.map((hole) => position.board.holes[hole].name).join(', ');
  const place = say('blockOf', { number: blocks.indexOf(stage) + 1, count: blocks.length });
  const holes = say('blockHoles', { holes: names(stage.block), helpers: names(stage.helpers) });
  const isBeginning = position.pegs === stage.start.pegs;
  return [
    ...(blocks.length > 1 ? [{ text: place }] : []),
    ...(shows === 'nextBlock' || blocks.length === 1 ? [{ text: say(HOW[stage.trick]) }] : []),
    ...(isBeginning ? [{ text: holes, isOnlySpoken: true }] : []),
  ];
}

function resultNotes(
  { session, say }: CourseScreen,
  level: Level,
  { state: { run } }: GameView,
): string[] {
  if (run.status !== 'won') return [];
  const notes: MessageKey[] = [];
  if (level.isSummit && !run.aided) notes.push('summitNote');
  else if (level.isSummit && session.starsOf(level) === 1) notes.push('summitAided');
  else if (run.aided) notes.push('helpEndsWithWin');
  if (session.wonCount === session.levels.length) notes.push('courseComplete');
  return notes.map((key) => say(key));
}

function nextSteps(
  screen: CourseScreen,
  level: Level,
  { state: { run } }: GameView,
  { again, share }: UsualSteps,
): Actions {
  const { session } = screen;
  const { next } = session;
  const onward: Action = next
    ? { label: 'nextLevel', act: () => screen.choose(next) }
    : { label: 'map', act: () => screen.showMap(true) };
  const lacksMedal = level.isSummit && session.starsOf(level) === 1;
  return run.status === 'won' && !lacksMedal ? [onward, again, share] : [again, onward, share];
}
