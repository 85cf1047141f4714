import { readFileSync } from 'node:fs';
import { generate } from 'peg-solitaire-element/engine';

/** The published finishes of a full board, by vacancy, up to symmetry. */
export const PUBLISHED_FINISHES = {
  english: {
    d4: 'd1 a4 d4 g4 d7',
    d1: 'd1 a4 d4 g4 d7',
    c1: 'c1 c4 f4 c7',
    c2: 'c2 c5 f5',
    d2: 'd2 a5 d5 g5',
    c3: 'c3 f3 c6',
    d3: 'a3 d3 g3 d6',
  },
  european: {
    c1: 'e1 b4 e4 e7',
    d2: 'a3 d3 g3 d6',
    d3: 'd2 a5 d5 g5',
    d4: '',
    d1: '',
    b2: '',
    c2: '',
    c3: '',
  },
  triangle: { 1: '1 7 10 13', 2: '2 6 11 14', 4: '3 4 9 12 15', 5: '13' },
};

/** The fewest moves from a full board, by vacancy and then finish, from exhaustive searches. */
const FULL_START_PARS = {
  english: {
    d4: { d4: 18, d1: 17 },
    d1: { d4: 18, d1: 18, a4: 17, d7: 18 },
    c1: { c1: 16, c4: 16, f4: 17, c7: 16 },
    c2: { c2: 16, c5: 15, f5: 16 },
    d2: { d2: 19, a5: 17, d5: 17 },
    c3: { c3: 15, f3: 16 },
    d3: { d3: 16, a3: 16, d6: 17 },
  },
  triangle: {
    1: { 1: 10, 7: 11, 13: 10 },
    2: { 2: 11, 6: 10, 11: 10, 14: 11 },
    4: { 3: 10, 4: 9, 9: 10, 15: 9 },
    5: { 13: 11 },
  },
  triangle21: { 1: { any: 10 }, 2: { any: 9 }, 4: { any: 9 }, 5: { any: 10 }, 8: { any: 9 } },
};

/** Each is a puzzle and its par. */
export const PUBLISHED_PARS = [
  ...Object.entries({ cross: 5, plus: 6, fireplace: 8, pyramid: 8, arrow: 9 }),
  ...Object.entries(FULL_START_PARS).flatMap(([board, byVacancy]) =>
    Object.entries(byVacancy).flatMap(([vacancy, byGoal]) =>
      Object.entries(byGoal).map(([goal, par]) => [
        generate({ board, startSize: 'full', vacancy, goal }).puzzle,
        par,
      ]),
    ),
  ),
];

/** Each is a puzzle code and its verdict. */
export const PROVEN_POSITIONS = readFileSync(
  new URL('../../data/positions.tsv', import.meta.url),
  'utf8',
)
  .trim()
  .split('\n')
  .map((line) => line.split('\t'));

/** OEIS A112738: the positions after each jump of the central game that can still be won. */
export const WINNABLE_OPENINGS = [1, 2, 8, 38, 164, 635, 2089];

/** Bergholt's 18 moves of 1912, each a list of the holes that one peg visits. */
export const BERGHOLT =
  `d6-d4 f5-d5 e7-e5 e4-e6 e2-e4 g3-e3 d3-f3 g5-g3-e3 c5-e5 a5-c5 b3-d3-f3-f5-d5-b5
  c7-e7-e5-e3 c1-c3 c4-c2 e1-c1-c3 a3-a5-c5 c6-c4-c2-e2-e4-c4 b4-d4`
    .split(/\s+/)
    .map((move) => move.split('-'));
