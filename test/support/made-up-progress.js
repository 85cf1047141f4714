import { addDays } from '../../.build/src/core/dates.js';
import { seededRandom } from '../../.build/src/core/random.js';
import { CHAPTERS } from '../../.build/src/features/course/chapters.js';

/** An erratic player, whose results pack worse than a real one's: so many days, and every level. */
export function madeUpProgress(dayCount, { lastDay = '2027-11-30', seed = 'player' } = {}) {
  const random = seededRandom(seed);
  const resultOf = (aided) => {
    const won = random(12) > 0;
    const par = 3 + random(7);
    const line = Array.from({ length: 11 }, () => [random(33), random(33)]);
    return { won, pegsLeft: won ? 1 : 2 + random(3), moves: par + random(4), par, aided, line };
  };
  const day = (_, i) => {
    const [helped, begunOnDay] = [random(4) === 0, random(8) > 0];
    const best = resultOf(helped);
    const fields = {
      version: 1,
      helped,
      begun: true,
      begunOnDay,
      counts: begunOnDay && best.won,
      best,
    };
    return [`english:gazette:${addDays(lastDay, -i)}`, fields];
  };
  const level = ({ id }) => {
    const best = { ...resultOf(random(4) === 0), won: true, pegsLeft: 1 };
    return [`main:${id}`, { version: 1, helped: false, helpedAt: 1.8e12 + random(2 ** 30), best }];
  };
  return {
    version: 1,
    days: Object.fromEntries(Array.from({ length: dayCount }, day)),
    levels: Object.fromEntries(CHAPTERS.flatMap(({ levels }) => levels).map(level)),
  };
}
