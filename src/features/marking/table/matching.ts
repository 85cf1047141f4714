// Decides which challenge each column of answers belongs to.
import type { Work } from '../../../core/work.js';
import { numbersIn } from './cells.js';
import type { Evidence } from './evidence.js';
import type { Layout } from './layout.js';
import { type Row, cellsOf } from './rows.js';

/** Tries a few answers of a column on the sheet's puzzles. */
export class Fit {
  readonly #samples = new Map<number, string[]>();

  constructor(
    readonly pupils: Row[],
    readonly evidence: Evidence,
  ) {}

  get puzzles(): string[] {
    return this.evidence.puzzles;
  }

  /** How many of them solve that challenge. */
  solved(column: number, challenge: number): number {
    if (!this.#samples.has(column))
      this.#samples.set(column, this.evidence.sample(cellsOf(this.pupils, column)));
    return this.#samples.get(column)!.filter((cell) => this.evidence.solves(cell, challenge))
      .length;
  }

  /** `expected` if any of them solves it, or else the first challenge that one does solve. */
  challengeOf(column: number, expected: number): number | undefined {
    if (this.solved(column, expected)) return expected;
    const found = this.puzzles.findIndex((_, challenge) => this.solved(column, challenge));
    return found < 0 ? undefined : found;
  }
}

/** For each of the layout's `answers`, the index of its challenge, if it has one. */
type Match = (number | undefined)[];

export function* matchChallenges({ header, answers }: Layout, fit: Fit): Work<Match> {
  const numbers = answers.map((column) => numbersIn(header[column]));
  const byHeader = [0, -1].map((place) => numbers.map((all) => (all.at(place) ?? NaN) - 1));
  // Without a header, a challenge that nobody answered is only a gap.
  const byPlace = [answers.map((_, i) => i), answers.map((column) => column - answers[0])];
  const isUsable = (match: number[]): boolean =>
    !match.some(Number.isNaN) && new Set(match).size === match.length;
  const solvedIn = (match: number[]): number =>
    answers.filter((column, i) => fit.solved(column, match[i])).length;
  const bestOf = (matches: number[][]): number[] =>
    matches.reduce((a, b) => (solvedIn(b) > solvedIn(a) ? b : a));

  const headed = byHeader.filter(isUsable);
  const likeliest = bestOf([...headed, ...byPlace]);
  // A header's numbers stand, unless the columns plainly run in the sheet's order.
  const match = headed.includes(likeliest) ? likeliest : yield* byAnswers(answers, likeliest, fit);
  return match.map((challenge) =>
    challenge !== undefined && fit.puzzles[challenge] ? challenge : undefined,
  );
}

/** Columns go to the challenges that they solve. The rest keep their place, or take a free one. */
function* byAnswers(answers: number[], expected: number[], fit: Fit): Work<Match> {
  const match: Match = answers.map(() => undefined);
  const rounds: ((column: number, expected: number) => number | undefined)[] = [
    (column, expected) => (fit.solved(column, expected) ? expected : undefined),
    (column, expected) => fit.challengeOf(column, expected),
    (_, expected) => expected,
    () => [...fit.puzzles.keys()].find((challenge) => !match.includes(challenge)),
  ];
  for (const choose of rounds) {
    for (const [i, column] of answers.entries()) {
      if (match[i] !== undefined) continue;
      const challenge = choose(column, expected[i]);
      if (!match.includes(challenge)) match[i] = challenge;
      yield;
    }
  }
  return match;
}
