/** What a level adds to its game: marks on the board, the status line, and the result card. */
import { nothing } from 'lit';
import { MAX_PEGS_FOR_PAR } from '../../../core/rules/moves.js';
import { countPegs } from '../../../core/rules/position.js';
import type { GameHost, HostedPuzzle, UsualSteps } from '../../../game/player/deal.js';
import { type GameView, type PlayState, shownPosition } from '../../../game/model/play-state.js';
import type { Run } from '../../../game/player/run.js';
import { starsOf } from '../../../game/player/stars.js';
import type { MessageKey } from '../../../locales/en.js';
import type { Say } from '../../../platform/language/translator.js';
import type { Action, Actions } from '../../../platform/ui/buttons.js';
import type { OpenLevel } from '../course-session.js';
import type { Level } from '../level.js';
import { planMarks, planSentences } from './plan.js';
import type { CourseScreen } from './screen.js';
import { medal } from './summit.js';
import { titleOf } from './wording.js';

export function levelOnGame(
  currentScreen: () => CourseScreen,
  opened: OpenLevel,
): Omit<GameHost, keyof HostedPuzzle | 'afterEvents' | 'eventDetail'> {
  const { level, lesson } = opened;
  const say: Say = (key, values) => currentScreen().say(key, values);
  /** A bare level is drawn only while Show me is open. */
  const shows = (): Level['shows'] => level.shows ?? (currentScreen().trick && 'nextBlock');
  const jumpsAstray = ({ run, walkthrough }: PlayState): number =>
    lesson && !run.over && !walkthrough ? lesson.jumpsAstray(run.path) : 0;
  const parLines = new WeakMap<Run, boolean>();
  const isOnParLine = ({ state: { run }, par }: GameView): boolean => {
    if (!parLines.has(run)) parLines.set(run, lesson!.isParLine(run.jumps, par));
    return parLines.get(run)!;
  };

  return {
    title() {
      const { heading, session } = currentScreen();
      return `${heading} · ${titleOf(level, session, say)}`;
    },

    isRehearsal: !!level.shows,

    boardMarks(state) {
      const shown = shownPosition(state);
      const astray = jumpsAstray(state);
      const stage = shows() && lesson?.stageAt(astray ? state.run.path.at(-1 - astray)! : shown);
      return stage ? planMarks(lesson!, stage, shows(), shown) : nothing;
    },

    sentences(game) {
      if (!lesson || lesson.holdsFirstPeg) return undefined;
      if (jumpsAstray(game.state))
        return [{ text: say(isOnParLine(game) ? 'ownWay' : 'leftPlan') }];
      return planSentences(lesson, !!shows(), game.state.run.position, say);
    },

    wayBack(game) {
      const count = jumpsAstray(game.state);
      // On a full board, a learner will not find the rest of a line at par.
      const canGoOn =
        count > 0 && isOnParLine(game) && countPegs(game.state.run.start) <= MAX_PEGS_FOR_PAR;
      if (!count || canGoOn) return undefined;
      return { label: 'backToPlan', act: () => currentScreen().takeBack(count) };
    },

    feat: ({ state: { run } }) =>
      level.isSummit && run.status === 'won' && !run.aided
        ? { emblem: medal(say), headline: say('summitWon') }
        : undefined,
    resultNotes: (game) => resultNotes(currentScreen(), level, game),
    nextSteps: (game, usual) => nextSteps(currentScreen(), level, game, usual),
  };
}

function resultNotes(
  { session, say }: CourseScreen,
  level: Level,
  { state: { run }, par }: GameView,
): string[] {
  if (run.status !== 'won') return [];
  const notes: MessageKey[] = [];
  if (level.isSummit && !run.aided) notes.push('summitNote');
  else if (level.isSummit && session.starsOf(level) === 1) notes.push('summitAided');
  else if (run.aided) notes.push('helpEndsWithWin');
  if (session.wonCount === session.levels.length) notes.push('courseComplete');
  const isAsTaught = session.opened.lesson?.isTaughtWay(run.jumps);
  if (isAsTaught && starsOf(run, par) === 2) notes.unshift('asTaught');
  return notes.map((key) => say(key, { par: par ?? 0 }));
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
