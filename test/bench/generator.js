// How far apart the difficulties are, and how long challenges take to make.
import { analyze, generate, generateSheet, shortest } from 'peg-solitaire-element/engine';
import { HOLES } from '../engine/support/puzzles.js';

const seeds = (count) => Array.from({ length: count }, (_, i) => `bench ${i}`);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function milliseconds(action) {
  const start = performance.now();
  action();
  return Math.round(performance.now() - start);
}

const rows = Object.entries(HOLES).map(([board, holes]) => {
  const [easy, medium, hard] = ['easy', 'medium', 'hard'].map((difficulty) =>
    median(seeds(101).map((seed) => analyze(generate({ board, seed, difficulty }).puzzle).chance)),
  );
  const startSize = Math.min(15, holes - 1);
  const graded = seeds(21).map((seed) =>
    milliseconds(() => generate({ board, seed, startSize, difficulty: 'hard' })),
  );
  const nearFull = seeds(21).map((seed) =>
    milliseconds(() => generate({ board, seed, startSize: holes - 2 })),
  );
  const percent = (chance) => `${(100 * chance).toPrecision(2)}%`;
  return {
    board,
    easy: percent(easy),
    medium: percent(medium),
    hard: percent(hard),
    'easy/hard': +(easy / hard).toPrecision(2),
    'graded 15, median ms': median(graded),
    'graded 15, max ms': Math.max(...graded),
    'near full, max ms': Math.max(...nearFull),
  };
});
console.log('Median chance that random play wins at `more` (101 seeds), and times (21 seeds)');
console.table(rows);

const sheet = { seed: 'bench', startSize: 'many', difficulty: 'rising', count: 48 };
console.log(
  `48 graded English challenges of 15 pegs: ${milliseconds(() => generateSheet(sheet))} ms`,
);

const DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
for (const board of ['english', 'european']) {
  const week = DAYS.map((day, weekday) => {
    const chances = [];
    const times = Array.from({ length: 52 }, (_, i) => {
      // 4 January 2027 is a Monday.
      const daily = new Date(Date.UTC(2027, 0, 4 + weekday + 7 * i)).toISOString().slice(0, 10);
      let puzzle;
      const time = milliseconds(() => {
        ({ puzzle } = generate({ board, daily, shape: 'symmetric', difficulty: 'weekday' }));
        shortest(puzzle);
      });
      chances.push(analyze(puzzle).chance);
      return time;
    });
    return {
      day,
      'median chance, 1 in': Math.round(1 / median(chances)),
      'median ms': median(times),
      'max ms': Math.max(...times),
    };
  });
  console.log(`52 weeks of symmetric daily puzzles on ${board}, each made with its par`);
  console.table(week);
}
