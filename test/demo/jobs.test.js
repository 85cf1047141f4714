import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DEMO_JOBS } from '../../.build/demo/scripts/jobs/jobs.js';
import { inEnglish, isBadInput } from '../../.build/demo/scripts/problems.js';
import { runToEnd } from '../../.build/src/core/work.js';
import { JobRunner } from '../../.build/src/platform/worker/job-runner.js';
import { analyze, generate, parsePuzzle } from '../../dist/engine.js';

const runner = new JobRunner(DEMO_JOBS);
const run = (name, ...args) => runner.run(name, args, new AbortController());
const difficultyOf = (code, chance) => runToEnd(DEMO_JOBS.rate(code, chance));

test('attributes give the puzzle that the engine gives', async () => {
  const { puzzle } = generate({ startSize: 'few', seed: 'a' });
  assert.equal(await run('puzzle', { 'start-size': 'few', seed: 'a' }), puzzle);
  assert.equal(await run('puzzle', { puzzle: 'cross' }), parsePuzzle('cross'));
});

test('bad input comes back in words', async () => {
  const error = await run('sheetSize', { puzzles: 'cross;crass' }).catch((error) => error);
  assert.match(inEnglish(error), /Entry 2/);
  assert.deepEqual([error, new TypeError()].map(isBadInput), [true, false]);
  assert.deepEqual(await run('mark', ' ', [], {}), { refusal: 'The table is empty.' });
});

test('a long count is given up, and the next does not wait for it', async () => {
  const controller = new AbortController();
  const long = runner.run('analyze', [generate({}).puzzle], controller);
  controller.abort();
  await assert.rejects(long, { name: 'AbortError' });
  assert.equal((await run('analyze', parsePuzzle('cross'))).solutions, analyze('cross').solutions);
});

test('the rating of a bare puzzle agrees with the generator nine times in ten', () => {
  const agreements = [];
  for (const board of ['triangle', 'english']) {
    for (const difficulty of ['easy', 'medium', 'hard']) {
      for (let seed = 0; seed < 10; seed++) {
        const { puzzle } = generate({ board, difficulty, seed });
        agreements.push(difficultyOf(puzzle, analyze(puzzle).chance) === difficulty);
      }
    }
  }
  assert.ok(agreements.filter(Boolean).length >= 0.9 * agreements.length);
  assert.equal(difficultyOf('square:xxo', 1), undefined);
});
