// How narrow the levels of practice are, and how model players fare. The argument is the number of
// puzzles to a level. A hundred go through every lot.
import { practicePuzzle } from 'peg-solitaire-element/engine';
import { pick } from '../../.build/src/core/random.js';
import { TOLERANCE, bandOf } from '../../.build/src/engine/practice/bands.js';
import { TOP_LEVEL } from '../../.build/src/engine/practice/levels.js';
import {
  figureOf,
  measure,
  median,
  quantile,
  range,
  shareOf,
  sunday,
} from '../engine/practice/measures.js';
import {
  PLAYERS,
  career,
  longestDrought,
  winsBeforeWorthwhile,
} from '../engine/practice/players.js';

const COUNT = Number(process.argv[2] ?? 100);
const ODDS = ['randomOdds', 'tidyOdds'];

const percent = (share) => `${Math.round(100 * share)}%`;
const spread = (values) =>
  [0.1, 0.5, 0.9].map((share) => +quantile(values, share).toPrecision(2)).join(' / ');
const column = (items, name) => items.map((item) => item[name]);

/** Keeps only the figures, as the tables behind two thousand puzzles would fill the memory. */
function sample(make) {
  const before = process.cpuUsage();
  const { puzzle, par } = make();
  const { user, system } = process.cpuUsage(before);
  const { start, pegs, randomOdds, tidyOdds, chanceOf, parNeedsLongChain } = measure(puzzle);
  const chances = new Map(Object.values(PLAYERS).map((player) => [player, chanceOf(player)]));
  return {
    start,
    pegs,
    randomOdds,
    tidyOdds,
    chanceOf: chances.get.bind(chances),
    hasLongChain: parNeedsLongChain(par),
    milliseconds: Math.round((user + system) / 1000),
  };
}

function summary(puzzles) {
  const [times, sundayTimes] = [puzzles, sundays].map((made) => column(made, 'milliseconds'));
  return {
    pegs: spread(column(puzzles, 'pegs')),
    random: spread(column(puzzles, 'randomOdds')),
    tidy: spread(column(puzzles, 'tidyOdds')),
    rings: percent(shareOf(puzzles, ({ start }) => start.goal !== null)),
    chains: percent(shareOf(puzzles, ({ hasLongChain }) => hasLongChain)),
    figures: new Set(puzzles.map(({ start }) => figureOf(start))).size,
    'median time': +(median(times) / median(sundayTimes)).toFixed(2),
    'longest time': +(Math.max(...times) / Math.max(...sundayTimes)).toFixed(2),
  };
}

/** How often a puzzle is no harder than one of an easier level, by each measure. */
function overlap(harder, easier) {
  if (!easier) return '';
  const pairs = harder.flatMap((a) => easier.map((b) => [a, b]));
  return ODDS.map((odds) => percent(shareOf(pairs, ([a, b]) => a[odds] <= b[odds]))).join(' / ');
}

const levels = range(TOP_LEVEL, 1).map((level) =>
  range(COUNT).map((turn) => sample(() => practicePuzzle({ level, seed: `bench ${turn}` }))),
);
const sundays = range(52).map((week) => sample(() => sunday(week)));

const rows = levels.map((puzzles, i) => {
  const band = bandOf(i + 1);
  const isInBand = (puzzle) =>
    ODDS.every((odds) => Math.abs(Math.log(puzzle[odds] / band[odds])) <= Math.log(TOLERANCE));
  return [
    `level ${i + 1}`,
    {
      ...summary(puzzles),
      'in band': percent(shareOf(puzzles, isInBand)),
      'overlap, 1 down': overlap(puzzles, levels[i - 1]),
      'overlap, 2 down': overlap(puzzles, levels[i - 2]),
    },
  ];
});
console.log(`${COUNT} puzzles in a row at each level, and 52 Sundays, each made with its par.`);
console.log('A model of play wins one try in so many: the 10th, 50th and 90th percentiles.');
console.log('Times are processor time, as a ratio to those of the Sundays.');
console.table(Object.fromEntries([...rows, ['Sunday', summary(sundays)]]));

const puzzleAt = (level, random) => pick(levels[level - 1], random);
const players = Object.entries(PLAYERS).map(([name, player]) => {
  const careers = range(1000).map((i) => career(player, puzzleAt, `${name} ${i}`, 100));
  const settled = careers.flatMap((steps) => steps.slice(20));
  const droughts = careers.map(longestDrought);
  return {
    player: name,
    'wins before a worthwhile one': spread(careers.map(winsBeforeWorthwhile)),
    'level after 20': spread(column(settled, 'level')),
    won: percent(shareOf(settled, ({ won }) => won)),
    'given up in a row, median': median(droughts),
    'at most': Math.max(...droughts),
  };
});
console.log('1,000 model newcomers of each kind, for 100 puzzles each');
console.table(players);
