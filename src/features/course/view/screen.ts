import type { Say } from '../../../platform/language/translator.js';
import type { CourseSession } from '../course-session.js';
import type { Level, Wording } from '../level.js';
import type { Stage } from '../plan.js';

/** A trick in motion, with so many of its jumps made. */
export interface ShownTrick {
  readonly stage: Stage;
  readonly played: number;
}

/** What the views of a course draw from, and act through. */
export interface CourseScreen {
  readonly say: Say;
  readonly session: CourseSession;
  readonly heading: string;
  readonly practiceUrl: string;
  readonly showsMap: boolean;
  /** The full board has just been won unaided. */
  readonly isCelebrating: boolean;
  /** Whether the game on the board is won, which leaves no trick to show. */
  readonly isWon: boolean;
  readonly trick: ShownTrick | undefined;
  choose(level: Level): void;
  showMap(isShown: boolean): void;
  toggleTrick(): void;
  takeBack(count: number): void;
}

export function inWords(wording: Wording, say: Say): string {
  return typeof wording === 'string' ? say(wording) : wording.own;
}

export function numberOf(level: Level, { levels }: CourseSession): number {
  return levels.indexOf(level) + 1;
}

export function titleOf(level: Level, session: CourseSession, say: Say): string {
  return level.title
    ? inWords(level.title, say)
    : say('levelNumber', { number: numberOf(level, session) });
}
