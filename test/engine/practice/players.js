// Model players who go through real puzzles under the rule of practice.
import { seededRandom } from '../../../.build/src/core/random.js';
import { easierLevel, levelAfterWin } from '../../../.build/src/features/practice/level-rule.js';

export const PLAYERS = {
  weak: { liking: 1, sight: 2 },
  middling: { liking: 2, sight: 5 },
  strong: { liking: 3, sight: 8 },
};

/** A player takes no help, learns nothing from a miss, and asks for an easier one after this many. */
const PATIENCE = 4;
/** A puzzle is worth a player's time if a first try fails at least one time in three. */
const WORTHWHILE_CHANCE = 2 / 3;
const GRAIN = 2 ** 30;

/** A newcomer's first puzzles, as `{ level, chance, won }`. `puzzleAt(level, random)` deals them. */
export function career(player, puzzleAt, seed, length) {
  const random = seededRandom(seed);
  const steps = [];
  for (let level = 1; steps.length < length;) {
    const chance = puzzleAt(level, random).chanceOf(player);
    let misses = 0;
    while (misses < PATIENCE && random(GRAIN) >= chance * GRAIN) misses++;
    const won = misses < PATIENCE;
    steps.push({ level, chance, won });
    level = won ? levelAfterWin({ level, misses, helped: false }) : easierLevel(level);
  }
  return steps;
}

export function winsBeforeWorthwhile(steps) {
  const first = steps.findIndex(({ chance }) => chance <= WORTHWHILE_CHANCE);
  return first < 0 ? Infinity : steps.slice(0, first).filter(({ won }) => won).length;
}

/** The most puzzles in a row that were given up. */
export function longestDrought(steps) {
  let [run, longest] = [0, 0];
  for (const { won } of steps) {
    run = won ? 0 : run + 1;
    longest = Math.max(longest, run);
  }
  return longest;
}
