// How long a review takes, in Node. Run after a build.
import { generate, play, review, shortest, solve } from '../../dist/engine.js';

const DAYS = 56;
const FULL_GAMES = 11;

function timesOf(games) {
  const times = games.map(({ puzzle, jumps }) => {
    const start = performance.now();
    review(puzzle, jumps);
    return Math.round(performance.now() - start);
  });
  times.sort((a, b) => a - b);
  return { 'median ms': times[times.length >> 1], 'longest ms': times.at(-1) };
}

const dailies = Array.from({ length: DAYS }, (_, day) => {
  const daily = new Date(Date.UTC(2027, 0, 4 + day)).toISOString().slice(0, 10);
  return generate({ daily, shape: 'symmetric', difficulty: 'weekday' });
});

/** Wins that open as the shortest does for more and more jumps, and go on in the solver's way. */
const { puzzle } = generate({ goal: 'center' });
const atPar = shortest(puzzle, { maxNodes: Infinity }).solution;
const fullGames = Array.from({ length: FULL_GAMES }, (_, count) => {
  const opening = atPar.slice(0, count);
  return { puzzle, jumps: [...opening, ...solve(play(puzzle, opening)).solution] };
});

console.log('\nA review');
console.table({
  daily: timesOf(dailies.map(({ puzzle, solution }) => ({ puzzle, jumps: solution }))),
  'full English game': timesOf(fullGames),
});
