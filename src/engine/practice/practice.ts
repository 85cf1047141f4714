import { seededRandom } from '../../core/random.js';
import { namedBoard } from '../../core/rules/named-boards.js';
import type { Work } from '../../core/work.js';
import type { Challenge } from '../generator/challenge.js';
import { SymmetricChallenges } from '../generator/symmetric/symmetric.js';

/** A puzzle of a level. Under one seed, turns that follow each other give different puzzles. */
export function practiceChallenge(level: number, seed: string, turn: number): Work<Challenge> {
  const pegs = 3 + Math.ceil(level * 0.6);
  const kind = { board: namedBoard('english'), pegs, goal: 'any' as const };
  return new SymmetricChallenges(kind, seededRandom(`${seed} ${turn}`)).draw(new Set());
}
