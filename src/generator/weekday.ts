/**
 * The puzzle of a date, for `difficulty="weekday"`.
 *
 * No two days of a year are alike, though each is made on its own. Each day of the week has its own
 * number of pegs. The figures of that size are parted for good into 53 lots, and the seed and the
 * year deal one lot to each week.
 */
import type { Board } from '../rules/board.js';
import { pegHoles } from '../rules/position.js';
import { Problem } from '../rules/problem.js';
import { shapeKey, symmetries } from '../rules/symmetry.js';
import type { Work } from '../rules/work.js';
import { type Survey, survey } from './analyze.js';
import { type ChallengeKind, build } from './builder.js';
import type { Challenge } from './challenge.js';
import { dateOfSeed, daysBetween, weekdayOf } from './daily.js';
import type { Figure } from './figures.js';
import type { Difficulty } from './grading.js';
import { parShare } from './par-share.js';
import { type Random, seededRandom, shuffled } from './random.js';
import { SymmetricChallenges } from './symmetric.js';

// Every published date depends on these numbers.
const MONDAY_PEGS: Record<string, number | undefined> = { triangle: 5, triangle21: 8 };
const USUAL_MONDAY_PEGS = 9;
/** A year has at most 53 of each day of the week. */
const LOTS = 53;
const CANDIDATES = 4;
const MAX_BUILDS = 1000;
/** The candidate that Monday to Thursday take, from 0 for the easiest to 1 for the hardest. */
const EARLY_RANKS = [0, 0, 0.3, 0.6];

/** For the rest of a sheet that begins with the day's puzzle. */
const LEVELS: Difficulty[] = ['easy', 'easy', 'medium', 'medium', 'hard', 'hard', 'hard'];

export function pegsOn(date: string, board: Board): number {
  return (MONDAY_PEGS[board.name] ?? USUAL_MONDAY_PEGS) + weekdayOf(date);
}

export function levelOn(date: string): Difficulty {
  return LEVELS[weekdayOf(date)];
}

/** `seed` ends in the date. */
export function* challengeOfDay(kind: ChallengeKind, seed: string): Work<Challenge> {
  const date = dateOfSeed(seed)!;
  const weekday = weekdayOf(date);
  const week = Math.floor(daysBetween(`${date.slice(0, 4)}-01-01`, date) / 7);
  const yearRandom = seededRandom(`${seed.slice(0, -'-01-01'.length)} ${weekday}`);
  if (kind.shape && kind.board.lattice === 'triangular')
    return yield* inTurn(kind, week, yearRandom);

  const lot = shuffled([...Array(LOTS).keys()], yearRandom)[week];
  const random = seededRandom(seed);
  let candidates = yield* candidatesOf(kind, random, (figure) => lotOf(kind.board, figure) === lot);
  // Few starts may reach a named goal, and then a repeat is better than no puzzle.
  if (!candidates.length) candidates = yield* candidatesOf(kind, random, () => true);
  if (!candidates.length) throw new Problem('noSymmetricFound', { pegs: kind.pegs }, 'shape');
  return yield* choose(candidates, weekday);
}

/** The triangles have too few symmetric starts to fill the lots, so the weeks go through them. */
function* inTurn(kind: ChallengeKind, week: number, random: Random): Work<Challenge> {
  const challenges = yield* drawUpTo(week + 1, new SymmetricChallenges(kind, random));
  return challenges[week % challenges.length];
}

/** Throws only if there is none at all. */
function* drawUpTo(count: number, source: SymmetricChallenges): Work<Challenge[]> {
  const challenges: Challenge[] = [];
  const used = new Set<string>();
  try {
    while (challenges.length < count) {
      const challenge = yield* source.draw(used);
      challenges.push(challenge);
      used.add(shapeKey(challenge.start));
    }
  } catch (error) {
    if (!(error instanceof Problem) || !challenges.length) throw error;
  }
  return challenges;
}

/** The same for a figure however it is turned or reflected. */
export function lotOf(board: Board, figure: Figure): number {
  const images = symmetries(board).map((image) =>
    figure.reduce((sum, hole) => sum + 2 ** image[hole], 0),
  );
  return Math.min(...images) % LOTS;
}

function* candidatesOf(
  kind: ChallengeKind,
  random: Random,
  isAllowed: (figure: Figure) => boolean,
): Work<Challenge[]> {
  const candidates: Challenge[] = [];
  if (kind.shape) {
    const source = new SymmetricChallenges(kind, random, isAllowed);
    try {
      while (candidates.length < CANDIDATES) candidates.push(yield* source.draw(new Set()));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }
    return candidates;
  }
  for (let builds = 0; builds < MAX_BUILDS && candidates.length < CANDIDATES; builds++) {
    const challenge = yield* build(kind, random);
    if (isAllowed(pegHoles(challenge.start))) candidates.push(challenge);
    yield;
  }
  return candidates;
}

function* choose(candidates: Challenge[], weekday: number): Work<Challenge> {
  const ranked: (Survey & { challenge: Challenge })[] = [];
  for (const challenge of candidates)
    ranked.push({ challenge, ...(yield* survey(challenge.start)) });
  ranked.sort((a, b) => b.figures.chance - a.figures.chance);
  if (weekday < EARLY_RANKS.length) {
    return ranked[Math.round(EARLY_RANKS[weekday] * (ranked.length - 1))].challenge;
  }

  // Of the harder half, take the one where a good first jump and par are the least likely by luck.
  let best = { luck: Infinity, challenge: candidates[0] };
  for (const { challenge, figures, isWinnable } of ranked.slice(Math.floor(ranked.length / 2))) {
    const firstJumpShare = figures.winningFirstJumps / figures.firstJumps;
    const luck = firstJumpShare * firstJumpShare * (yield* parShare(challenge.start, isWinnable));
    if (luck < best.luck) best = { luck, challenge };
  }
  return best.challenge;
}
