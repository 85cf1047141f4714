import { seedOf } from '../../engine/recipe.js';
import { sheetCodeOf } from '../../engine/sheets/code/sheet-code.js';
import type { Paper } from '../../game/parts.js';
import type { Sheet } from './sheet-session.js';

export type PaperContent = Pick<Paper, 'challenges' | 'seed' | 'code'>;

export function contentOf({ recipe, challenges }: Sheet): PaperContent {
  const code = sheetCodeOf(recipe);
  if (recipe.type === 'series') return { challenges, code, seed: seedOf(recipe.challenge) };
  const titled = challenges.map((challenge, i) => ({ ...challenge, ...recipe.puzzles[i] }));
  return { challenges: titled, code, seed: null };
}
