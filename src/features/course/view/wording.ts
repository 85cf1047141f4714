import type { Level, Wording } from '../level.js';
import type { Say } from '../../../platform/language/translator.js';
import type { CourseSession } from '../course-session.js';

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
