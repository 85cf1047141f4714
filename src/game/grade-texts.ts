import type { Message } from '../core/texts/format.js';

/** Apart from the game's other texts, as a teaser needs only these. */
export const gradeTexts = {
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  starCount: '{count} of 3 stars',
} satisfies Record<string, Message>;
