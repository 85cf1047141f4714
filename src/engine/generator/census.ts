import { shapeKey } from '../../core/rules/symmetry.js';
import type { Work } from '../../core/work.js';
import { type ChallengeKind, linesFor, undo, undoableJumps } from './builder.js';
import { type Challenge, challengeEndingOn } from './challenge.js';

/** Enough for every size on the small triangle, and for the few-peg sizes that run short elsewhere. */
const MAX_LAYER = 2500;

export function isFullBoard({ board, pegs }: ChallengeKind): boolean {
  return pegs === board.holes.length - 1;
}

/** Every challenge of a kind, up to symmetry, or `undefined` when that is too much work. */
export function* census(kind: ChallengeKind): Work<Challenge[] | undefined> {
  const { board, pegs, goal } = kind;
  // The known lines include every solvable full board; other sizes grow from the last peg.
  const roots = linesFor(kind).map(({ finish, jumps }) =>
    challengeEndingOn(board, finish, goal, isFullBoard(kind) ? jumps : []),
  );

  let layer = yield* distinct(roots, (challenge) => [challenge]);
  while (layer[0].solution.length < pegs - 1) {
    if (layer.length > MAX_LAYER) return undefined;
    layer = yield* distinct(layer, (challenge) =>
      undoableJumps(challenge.start).map((jump) => undo(challenge, jump)),
    );
  }
  return layer;
}

function* distinct(
  parents: Challenge[],
  children: (parent: Challenge) => Challenge[],
): Work<Challenge[]> {
  const found = new Map<string, Challenge>();
  for (const parent of parents) {
    for (const child of children(parent)) found.set(shapeKey(child.start), child);
    yield;
  }
  return [...found.values()];
}
