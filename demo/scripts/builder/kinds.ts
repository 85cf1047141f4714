// The kinds of single puzzle. A kind is not stored: it follows from the attributes.
import { CLASSICS } from '../../../src/core/rules/classics.js';
import type { Query } from '../../../src/hosts/embed/query.js';

const RANDOM = ['board', 'start-size', 'difficulty', 'seed', 'shape', 'goal'];
/** Every attribute that has a say in which puzzle it is. */
export const CHOOSING = [...RANDOM, 'vacancy', 'daily', 'time-zone', 'puzzle'];

export const newSeed = (): string => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

interface Kind {
  label: string;
  /** Those of `CHOOSING` that it offers. */
  fields: string[];
  /** `shown` is the code of the puzzle in the preview. */
  start: (shown?: string) => Query;
}

export const KINDS: Record<string, Kind> = {
  random: {
    label: 'Random',
    fields: RANDOM,
    start: () => ({ 'start-size': 'more', seed: newSeed() }),
  },
  classic: { label: 'Classic', fields: ['puzzle'], start: () => ({ puzzle: 'cross' }) },
  full: { label: 'Full board', fields: ['board', 'goal', 'vacancy'], start: () => ({}) },
  draw: { label: 'Draw', fields: [], start: (shown) => ({ puzzle: shown || CLASSICS.cross }) },
  today: {
    label: 'New each day',
    fields: [...RANDOM, 'time-zone'],
    start: () => ({ daily: 'today', 'start-size': 'more' }),
  },
};

export function kindOf(attributes: Query): string {
  const { puzzle, seed, difficulty, 'start-size': size } = attributes;
  if (puzzle) return puzzle.trim().toLowerCase() in CLASSICS ? 'classic' : 'draw';
  if ('daily' in attributes) return 'today';
  return size !== 'full' && (size || seed || difficulty) ? 'random' : 'full';
}
