// The verdict on a course: whether each of its puzzles can be read and solved.
import { readPuzzleList } from '../../../../src/core/reading/puzzle-list.js';
import type { Query } from '../../../../src/hosts/embed/query.js';
import { runJob } from '../../jobs/run.js';
import { type Answer, CHECKING, invalid, solvable } from './answer.js';

const BUILT_IN = solvable(
  'First jumps, blocks, the full board, the triangle and figures.',
  'The built-in course',
);

export async function* judgeCourse(
  { puzzles }: Query,
  signal: AbortSignal,
): AsyncGenerator<Answer, void> {
  const list = readPuzzleList(puzzles);
  if (!list.length) return yield BUILT_IN;
  yield CHECKING;
  const unproven = [];
  for (const [index, { puzzle }] of list.entries()) {
    const verdict = await runJob('solve', [puzzle], { signal });
    if (verdict === 'lost') return yield invalid('course', `Entry ${index + 1} cannot be solved.`);
    if (verdict === 'unknown') unproven.push(index + 1);
  }
  if (unproven.length) {
    const detail = `The search ended without a proof for entry ${unproven.join(', ')}.`;
    return yield { verdict: 'unknown', title: 'Not known', detail };
  }
  yield solvable(list.length === 1 ? 'One level.' : `${list.length} levels, each with a solution.`);
}
