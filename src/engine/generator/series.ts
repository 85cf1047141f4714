import { Problem } from '../../core/problem.js';
import { shapeKey } from '../../core/rules/symmetry.js';
import type { Work } from '../../core/work.js';
import { analyze } from '../difficulty/analyze.js';
import { type ChallengeKind, build } from './builder.js';
import { census, isFullBoard } from './census.js';
import type { Challenge } from './challenge.js';
import {
  candidateCount,
  DIFFICULTIES,
  type Difficulty,
  type MeasuredChallenge,
  easiestFirst,
  pickByLevel,
} from '../difficulty/grading.js';
import { type Random, pick } from '../../core/random.js';
import { SymmetricChallenges } from './symmetric/symmetric.js';

/** After this many repeats in a row the builder is taken to have run dry. */
const MAX_REPEATS = 60;

/**
 * Makes `count` challenges of one kind, no two alike, beginning with any that are `given`. The first
 * does not depend on `count`.
 */
export function* series(
  kind: ChallengeKind,
  difficulty: Difficulty | 'rising' | number | null,
  count: number,
  random: Random,
  given: Challenge[] = [],
): Work<Challenge[]> {
  const chosen = [...given];
  const used = new Set(given.map(({ start }) => shapeKey(start)));
  const symmetric = kind.shape && new SymmetricChallenges(kind, random);
  const isNew = ({ start }: Challenge): boolean => !used.has(shapeKey(start));
  // Full boards are slow to draw and quick to count.
  const fullBoards = !symmetric && count > 1 && isFullBoard(kind) ? yield* census(kind) : undefined;
  if (fullBoards) assertEnough(fullBoards, count);
  /** Set only once the builder has run dry, since what a seed gives depends on that moment. */
  let everyChallenge: Challenge[] | undefined;

  function* draw(): Work<Challenge> {
    if (symmetric) return yield* symmetric.draw(used);
    for (let repeats = 0; !everyChallenge && repeats < MAX_REPEATS; repeats++) {
      const challenge = yield* build(kind, random);
      if (isNew(challenge)) return challenge;
    }
    everyChallenge ??= fullBoards ?? (yield* census(kind));
    if (!everyChallenge) throw new Problem('tooFewFound', { count: used.size }, 'count');
    assertEnough(everyChallenge, count);
    return pick(everyChallenge.filter(isNew), random);
  }

  function* drawGraded(level: number): Work<MeasuredChallenge> {
    const candidates: MeasuredChallenge[] = [];
    while (candidates.length < candidateCount(kind.pegs)) {
      const challenge = yield* draw();
      candidates.push({ ...challenge, figures: yield* analyze(challenge.start) });
    }
    // A rising sheet keeps its first challenge in front by taking none that is easier.
    const first =
      difficulty === 'rising' ? (chosen[0] as MeasuredChallenge | undefined) : undefined;
    const eligible = first
      ? candidates.filter((other) => easiestFirst(first, other) <= 0)
      : candidates;
    return pickByLevel(eligible.length ? eligible : candidates, level);
  }

  while (chosen.length < count) {
    const challenge =
      difficulty !== null
        ? yield* drawGraded(levelOf(difficulty, chosen.length, count))
        : yield* draw();
    used.add(shapeKey(challenge.start));
    chosen.push(challenge);
    yield chosen.length;
  }
  return difficulty === 'rising' ? (chosen as MeasuredChallenge[]).sort(easiestFirst) : chosen;
}

/** From 0 for the easiest to 1 for the hardest. */
function levelOf(difficulty: Difficulty | 'rising' | number, index: number, count: number): number {
  if (typeof difficulty === 'number') return difficulty;
  if (difficulty === 'rising') return count > 1 ? index / (count - 1) : 0;
  return DIFFICULTIES.indexOf(difficulty) / (DIFFICULTIES.length - 1);
}

function assertEnough({ length }: Challenge[], count: number): void {
  if (length < count) throw new Problem('tooFewExist', { count: length }, 'count');
}
