/** What a level adds to its game: marks on the board, the status line, and the result card. */
import { nothing } from 'lit';
import type { Level, Trick } from '../level.js';
import type { BlockLesson, Stage } from '../block-lesson.js';
import { type GameView, shownPosition } from '../../../game/model/play-state.js';
import type { MessageKey } from '../../../locales/en.js';
import type { Say } from '../../../platform/language/translator.js';
import type { Position } from '../../../core/rules/position.js';
import type { OpenLevel } from '../course-session.js';
import type { Action } from '../../../platform/ui/buttons.js';
import type { HolderView } from '../../../game/view/game-screen.js';
import { type Point, geometry } from '../../../board/geometry.js';
import { route } from '../../../board/drawing/pieces.js';
import type { Sentence } from '../../../game/view/status/sentence.js';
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

export function levelOnGame(currentScreen: () => CourseScreen, opened: OpenLevel): HolderView {
  const { level } = opened;
  /** A plan that is not drawn leads the hints, and nothing else. */
  const plan = level.shows ? opened.plan : undefined;
  const say: Say = (key, values) => currentScreen().say(key, values);
  const jumpsAstray = ({ state: { run, walkthrough } }: GameView): number =>
    plan && !run.over && !walkthrough ? plan.jumpsAstray(run.path) : 0;

  return {
    title() {
      const { heading, session } = currentScreen();
      return `${heading} · ${titleOf(level, session, say)}`;
    },
    isRehearsal: !!plan,
    boardMarks(game) {
      const shown = shownPosition(game.state);
      const astray = jumpsAstray(game);
      const lastOnPlan = astray ? game.state.run.path.at(-1 - astray)! : shown;
      const stage = plan?.stageAt(lastOnPlan);
      return stage ? planMarks(plan!, stage, level.shows, shown) : nothing;
    },
    sentences(game) {
      if (!plan || plan.holdsFirstPeg) return undefined;
      if (jumpsAstray(game)) return [{ text: say('leftPlan') }];
      return stageSentences(plan, level.shows, game.state.run.position, say);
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
    onward: (game) => onward(currentScreen(), level, game),
  };
}

function planMarks(
  plan: BlockLesson,
  inHand: Stage,
  shows: Level['shows'],
  position: Position,
): unknown {
  const { points } = geometry(position.board);
  const pointsOf = (holes: readonly number[]): Point[] => holes.map((hole) => points[hole]);
  if (shows === 'nextJump') return route(points[inHand.jumps[0].from], points[inHand.jumps[0].to]);

  const blocks = blocksOf(plan);
  const isToCome = (stage: Stage): boolean =>
    plan.stages.indexOf(stage) >= plan.stages.indexOf(inHand);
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
  plan: BlockLesson,
  shows: Level['shows'],
  position: Position,
  say: Say,
): Sentence[] {
  const stage = plan.stageAt(position)!;
  if (!stage.block.length)
    return [{ text: say(position.goal === null ? HOW.jumps : 'howLastOnRing') }];
  const blocks = blocksOf(plan);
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
  if (session.wonCount === session.levels.length) notes.push('courseComplete');
  return notes.map((key) => say(key));
}

function onward(screen: CourseScreen, level: Level, { state: { run } }: GameView): Action {
  const { session } = screen;
  const { next } = session;
  const lacksMedal = level.isSummit && session.starsOf(level) === 1;
  const primary = run.status === 'won' && !lacksMedal;
  return next
    ? { label: 'nextLevel', act: () => screen.choose(next), primary }
    : { label: 'map', act: () => screen.showMap(true), primary };
}
