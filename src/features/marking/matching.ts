// Decides which challenge each column of answers belongs to.
import { check } from '../../entries/engine.js';
import { kindOf, numbersIn } from './cells.js';
import { cellsOf } from './layout.js';

const SAMPLE_SIZE = 6;
const MAX_SAMPLE_LENGTH = 2000;

/** Tries a few answers of a column on the sheet's puzzles. */
export class Fit {
  #known = new Map();

  constructor(pupils, puzzles) {
    this.pupils = pupils;
    this.puzzles = puzzles;
  }

  /** How many of them solve that challenge. */
  solved(column, challenge) {
    const puzzle = this.puzzles[challenge];
    if (!puzzle) return 0;
    const key = `${column} ${challenge}`;
    if (!this.#known.has(key)) {
      const wins = this.#sample(column).filter((answer) => check(puzzle, answer).solved);
      this.#known.set(key, wins.length);
    }
    return this.#known.get(key);
  }

  /** `expected` if any of them solves it, or else the first challenge that one does solve. */
  challengeOf(column, expected) {
    if (this.solved(column, expected)) return expected;
    const found = this.puzzles.findIndex((_, challenge) => this.solved(column, challenge));
    return found < 0 ? undefined : found;
  }

  /** Whether a column solves one challenge after another, as one pupil's answers would. */
  runsDown(column) {
    const solves = (puzzle, cell = '') =>
      cell.length <= MAX_SAMPLE_LENGTH && kindOf(cell) === 'answer' && check(puzzle, cell).solved;
    const inTurn = this.puzzles
      .slice(0, SAMPLE_SIZE)
      .filter((puzzle, row) => solves(puzzle, this.pupils[row]?.cells[column]));
    // Chosen puzzles may repeat.
    return new Set(inTurn).size > 1;
  }

  #sample(column) {
    const answers = cellsOf(this.pupils, column).filter(
      (cell) => cell.length <= MAX_SAMPLE_LENGTH && kindOf(cell) === 'answer',
    );
    return [...new Set(answers)].slice(0, SAMPLE_SIZE);
  }
}

/** For each of the layout's `answers`, the index of its challenge, or `undefined`. */
export function matchChallenges({ header, answers }, fit) {
  const numbers = answers.map((column) => numbersIn(header[column]));
  const byHeader = [0, -1].map((place) => numbers.map((all) => all.at(place) - 1));
  // Without a header, a challenge that nobody answered is only a gap.
  const byPlace = [answers.map((_, i) => i), answers.map((column) => column - answers[0])];
  const isUsable = (match) => !match.some(Number.isNaN) && new Set(match).size === match.length;
  const solvedIn = (match) => answers.filter((column, i) => fit.solved(column, match[i])).length;
  const bestOf = (matches) => matches.reduce((a, b) => (solvedIn(b) > solvedIn(a) ? b : a));

  const headed = byHeader.filter(isUsable);
  const likeliest = bestOf([...headed, ...byPlace]);
  // A header's numbers stand, unless the columns plainly run in the sheet's order.
  const match = headed.includes(likeliest) ? likeliest : byAnswers(answers, likeliest, fit);
  return match.map((challenge) => (fit.puzzles[challenge] ? challenge : undefined));
}

/** Columns go to the challenges that they solve. The rest keep their place, or take a free one. */
function byAnswers(answers, expected, fit) {
  const match = answers.map(() => undefined);
  const place = (choose) =>
    answers.forEach((column, i) => {
      if (match[i] !== undefined) return;
      const challenge = choose(column, i);
      if (!match.includes(challenge)) match[i] = challenge;
    });
  place((column, i) => (fit.solved(column, expected[i]) ? expected[i] : undefined));
  place((column, i) => fit.challengeOf(column, expected[i]));
  place((_, i) => expected[i]);
  place(() => [...fit.puzzles.keys()].find((challenge) => !match.includes(challenge)));
  return match;
}
