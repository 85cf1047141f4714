// The verdict on a course: whether each of its puzzles can be read and solved.
import { readPuzzleList, translator } from '../../rules.js';

const BUILT_IN = {
  verdict: 'winnable',
  title: 'The built-in course',
  detail: 'First jumps, blocks, the full board, the triangle and figures.',
};

const invalid = (detail) => ({ verdict: 'invalid', title: 'Not a course yet', detail });

/** Yields the answer in the form that `Verdict` shows. */
export async function* courseAnswers(engine, { puzzles }) {
  let list;
  try {
    list = readPuzzleList(puzzles);
  } catch ({ code, values }) {
    return yield invalid(translator('en').say(code, values));
  }
  if (!list.length) return yield BUILT_IN;
  yield { verdict: 'checking', title: 'Checking…' };
  yield await solveEach(engine, list).catch(({ message }) => ({
    verdict: 'unknown',
    title: 'Not checked',
    detail: message,
  }));
}

async function solveEach(engine, list) {
  const unproven = [];
  for (const [index, { puzzle }] of list.entries()) {
    const { verdict } = await engine.call('solve', puzzle);
    if (verdict === 'lost') return invalid(`Entry ${index + 1} cannot be solved.`);
    if (verdict !== 'winnable') unproven.push(index + 1);
  }
  if (unproven.length) {
    const detail = `The search ended without a proof for entry ${unproven.join(', ')}.`;
    return { verdict: 'unknown', title: 'Not known', detail };
  }
  const detail = list.length === 1 ? 'One level.' : `${list.length} levels, each with a solution.`;
  return { verdict: 'winnable', title: 'Can be solved', detail };
}
