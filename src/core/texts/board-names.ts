import type { BoardName } from '../rules/named-boards.js';

export const boardNames = {
  english: 'English',
  european: 'European',
  triangle: 'Triangle',
  triangle21: 'Large triangle',
  wiegleb: 'Wiegleb',
  diamond: 'Diamond',
} satisfies Record<BoardName, string>;
