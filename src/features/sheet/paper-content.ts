import { seedOf } from '../../engine/settings.js';
import { sheetCodeOf } from '../../engine/sheets/code/sheet-code.js';
import type { Sheet } from './sheet-session.js';
import type { Paper } from '../print/paper.js';

export type PaperContent = Pick<Paper, 'challenges' | 'seed' | 'code'>;

export function contentOf({ order, challenges }: Sheet): PaperContent {
  const code = sheetCodeOf(order);
  if (order.type === 'series') return { challenges, code, seed: seedOf(order.recipe) };
  const titled = challenges.map((challenge, i) => ({ ...challenge, ...order.puzzles[i] }));
  return { challenges: titled, code, seed: null };
}
