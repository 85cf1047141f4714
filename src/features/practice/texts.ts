import type { Message } from '../../core/texts/format.js';

export const practiceTexts = {
  practiceHeading: 'Practice',
  levelIs: 'Level {level}',
  bestLevel: 'Your best: {level}',
  newBestLevel: 'New best: level {level}!',
  easierOne: 'An easier one',
  levelRule: 'To go up, win in two tries without help.',
  confirmEasier: 'Leave this puzzle?',
} satisfies Record<string, Message>;
