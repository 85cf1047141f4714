/**
 * The puzzle of a date, for `difficulty="weekday"`.
 *
 * No two days of a year are alike, though each is made on its own. No two days of the week share a
 * number of pegs. The figures of each size are parted for good into lots, one for each week that
 * has that size, and the seed and the year deal the lots to the weeks.
 */
import { dateOfSeed, weekdayOf } from '../../core/dates.js';
import { Problem } from '../../core/problem.js';
import { type Random, seededRandom, shuffled } from '../../core/random.js';
import { type Board, MAX_HOLES } from '../../core/rules/board.js';
import { bit, pegHoles } from '../../core/rules/position.js';
import { shapeKey, symmetries } from '../../core/rules/symmetry.js';
import type { Work } from '../../core/work.js';
import { type Survey, survey } from '../difficulty/analyze.js';
import { parShare } from '../difficulty/count-wins.js';
import { type Difficulty, easiestFirst, firstJumpShare } from '../difficulty/grading.js';
import { type ChallengeKind, build } from './builder.js';
import type { Challenge } from './challenge.js';
import { type Figure, countContacts } from './symmetric/figures.js';
import { SymmetricChallenges } from './symmetric/symmetric.js';
import { sizesOn, weekOf } from './weekday-sizes.js';

// Every published date depends on these numbers.
/** A year has at most 53 of each day of the week. */
const WEEKS = 53;
/** Of the numbers tried, this one spread the easy, good-looking Monday figures most evenly. */
const LOT_MODULUS = 79543;
/** How many symmetric figures each day of the week chooses among. */
const CANDIDATES = [8, 6, 6, 6, 6, 7, 10];
/** For any shape. These are slower to find and to count. */
const BUILT_CANDIDATES = 4;
const TRIANGLE_CANDIDATES = 3;
/** More would take too long on the large triangle. */
const MAX_TRIANGLE_DRAWS = 54;
const MAX_BUILDS = 500;
/** The candidate that Monday to Thursday take, from 0 for the easiest to 1 for the hardest. */
const EARLY_RANKS = [0, 0.2, 0.4, 0.55];
/** Friday to Sunday choose among this many of the hardest. */
const SHORTLISTS = [3, 3, 2];
const NEARLY_EQUAL_SHARE = 0.2;
/** A figure with more contacts than pegs, by over this many, is a lump: dull, and slow to count. */
const SPARE_CONTACTS = 2;

/** For the rest of a sheet that begins with the day's puzzle. */
const LEVELS: Difficulty[] = ['easy', 'easy', 'medium', 'medium', 'hard', 'hard', 'hard'];

export function levelOn(date: string): Difficulty {
  return LEVELS[weekdayOf(date)];
}

/** `seed` ends in the date. */
export function* challengeOfDay(kind: ChallengeKind, seed: string): Work<Challenge> {
  const date = dateOfSeed(seed)!;
  const week = weekOf(date);
  const seedAndYear = seed.slice(0, -'-01-01'.length);
  const yearRandom = seededRandom(`${seedAndYear} ${kind.pegs}`);
  if (kind.shape && kind.board.lattice === 'triangular')
    return yield* inTurn(kind, date, yearRandom);

  const sizeCount = sizesOn(date, kind.board).length;
  const lots = Math.ceil(WEEKS / sizeCount);
  const lot = shuffled([...Array(lots).keys()], yearRandom)[Math.floor(week / sizeCount)];
  const isInLot = (figure: Figure): boolean => lotOf(kind.board, figure, lots) === lot;
  const weekday = weekdayOf(date);
  const random = seededRandom(seed);
  const candidates = kind.shape
    ? yield* symmetricCandidates(kind, CANDIDATES[weekday], random, isInLot)
    : yield* builtCandidates(kind, random, isInLot);
  return yield* choose(candidates, weekday);
}

/**
 * The triangles have too few symmetric starts to fill the lots, so the weeks go through them. From
 * Friday on, a week takes the hardest of the next few.
 */
function* inTurn(kind: ChallengeKind, date: string, random: Random): Work<Challenge> {
  const perWeek = weekdayOf(date) < EARLY_RANKS.length ? 1 : TRIANGLE_CANDIDATES;
  const first = (weekOf(date) * perWeek) % MAX_TRIANGLE_DRAWS;
  const challenges = yield* drawUpTo(first + perWeek, new SymmetricChallenges(kind, random));
  const candidates = Array.from(
    { length: perWeek },
    (_, i) => challenges[(first + i) % challenges.length],
  );
  const { start, solution } = (yield* rank(candidates)).at(-1)!;
  return { start, solution };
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

const POWERS_OF_TWO = Array.from({ length: MAX_HOLES }, (_, hole) => Number(bit(hole)));

/** The same for a figure however it is turned or reflected. */
function lotOf(board: Board, figure: Figure, lots: number): number {
  const images = symmetries(board).map((image) =>
    figure.reduce((sum, hole) => sum + POWERS_OF_TWO[image[hole]], 0),
  );
  return (Math.min(...images) % LOT_MODULUS) % lots;
}

type Filter = (figure: Figure) => boolean;

function* symmetricCandidates(
  kind: ChallengeKind,
  count: number,
  random: Random,
  isInLot: Filter,
): Work<Challenge[]> {
  const isOpen: Filter = (figure) =>
    isInLot(figure) && countContacts(kind.board, figure) <= kind.pegs + SPARE_CONTACTS;
  const candidates = yield* new SymmetricChallenges(kind, random, isOpen).sample(count);
  if (candidates.length) return candidates;
  try {
    return yield* drawUpTo(1, new SymmetricChallenges(kind, random, isInLot));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    // Few figures may reach a named goal, and then a repeat is better than no puzzle.
    return yield* drawUpTo(1, new SymmetricChallenges(kind, random));
  }
}

function* builtCandidates(kind: ChallengeKind, random: Random, isInLot: Filter): Work<Challenge[]> {
  const candidates: Challenge[] = [];
  for (let builds = 1; candidates.length < BUILT_CANDIDATES; builds++) {
    const challenge = yield* build(kind, random);
    // A triangle may have nothing in the lot.
    const givesUp = kind.board.lattice === 'triangular' && builds > MAX_BUILDS;
    if (givesUp || isInLot(pegHoles(challenge.start))) candidates.push(challenge);
    yield;
  }
  return candidates;
}

function* rank(candidates: Challenge[]): Work<(Challenge & Survey)[]> {
  const ranked: (Challenge & Survey)[] = [];
  for (const challenge of candidates)
    ranked.push({ ...challenge, ...(yield* survey(challenge.start)) });
  return ranked.sort(easiestFirst);
}

function* choose(candidates: Challenge[], weekday: number): Work<Challenge> {
  const ranked = yield* rank(candidates);
  const { start, solution } =
    weekday < EARLY_RANKS.length
      ? ranked[Math.round(EARLY_RANKS[weekday] * (ranked.length - 1))]
      : yield* mostDemanding(ranked.slice(-SHORTLISTS[weekday - EARLY_RANKS.length]));
  return { start, solution };
}

/** The one where fewest first jumps win. Between two that are close, the one where par is rarer. */
function* mostDemanding(shortlist: (Challenge & Survey)[]): Work<Challenge> {
  const [first, second] = shortlist.sort((a, b) => firstJumpShare(a) - firstJumpShare(b));
  if (!second || firstJumpShare(second) > firstJumpShare(first) + NEARLY_EQUAL_SHARE) return first;
  const firstAtPar = yield* parShare(first.start, first.isWinnable);
  const secondAtPar = yield* parShare(second.start, second.isWinnable);
  return secondAtPar < firstAtPar ? second : first;
}
