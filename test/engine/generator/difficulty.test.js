import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analyze, generate, generateSheet, legalJumps, play } from 'peg-solitaire-element/engine';
import { ENGLISH, rejects } from '../support/puzzles.js';

const triangle = (vacancy, goal) => generate({ board: 'triangle', vacancy, goal }).puzzle;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const sample = (settings) =>
  Array.from({ length: 31 }, (_, seed) => generate({ ...settings, seed }).puzzle);

test('the triangle has Bill Butler’s counts of solutions, and the published chances', () => {
  for (const [vacancy, solutions, percent, byFinish] of [
    [1, 29760n, '0.686176', { 1: 6816n, 7: 3408n, 10: 3408n, 13: 16128n }],
    [2, 14880n, '0.343088', { 2: 720n, 6: 8064n, 11: 3408n, 14: 2688n }],
    [4, 85258n, '0.708956', { 3: 8064n, 12: 8064n, 4: 51452n, 9: 1550n, 15: 16128n }],
    [5, 1550n, '0.172636', { 13: 1550n }],
  ]) {
    const figures = analyze(triangle(vacancy));
    assert.equal(figures.solutions, solutions);
    assert.equal((100 * figures.chance).toFixed(6), percent);
    for (const [goal, count] of Object.entries(byFinish))
      assert.equal(analyze(triangle(vacancy, goal)).solutions, count);
  }
});

test('the classic figures have their published counts', () => {
  assert.deepEqual(
    ['cross', 'plus', 'fireplace'].map((name) => analyze(name).solutions),
    [2n, 16n, 4n],
  );
});

test('won, stuck and far-flung positions are counted', () => {
  assert.deepEqual(analyze('square:oxo'), { solutions: 1n, chance: 1 });
  assert.deepEqual(analyze('square:oxo:a1'), { solutions: 0n, chance: 0 });
  assert.deepEqual(analyze(`square:${'oooooooo/'.repeat(7)}oooooxxo:h8`), {
    solutions: 1n,
    chance: 0.5,
  });
});

test('a position too large to count is refused', () => {
  rejects(() => analyze(ENGLISH), 'tooLargeToCount', /too large/);
});

for (const [board, factor] of Object.entries({
  english: 20,
  european: 20,
  wiegleb: 20,
  diamond: 20,
  triangle: 4,
})) {
  test(`${board}: random play wins easy at least ${factor} times as often as hard`, () => {
    const [easy, medium, hard] = ['easy', 'medium', 'hard'].map((difficulty) =>
      median(sample({ board, difficulty }).map((puzzle) => analyze(puzzle).chance)),
    );
    assert.ok(easy > medium && medium > hard && easy >= factor * hard, `${easy} ${medium} ${hard}`);
  });
}

test('in hard challenges few first jumps win', () => {
  const share = (puzzle) => {
    const jumps = legalJumps(puzzle);
    return jumps.filter((jump) => analyze(play(puzzle, [jump])).solutions).length / jumps.length;
  };
  const [medium, hard] = ['medium', 'hard'].map((difficulty) =>
    median(sample({ difficulty }).map(share)),
  );
  assert.ok(hard < 0.6 * medium, `${hard} against ${medium}`);
});

test('a rising sheet goes from easy to hard', () => {
  const chances = generateSheet({ seed: 'up', difficulty: 'rising', count: 8 }).map(
    ({ puzzle }) => analyze(puzzle).chance,
  );
  assert.deepEqual(
    chances,
    chances.toSorted((a, b) => b - a),
  );
  assert.ok(chances[0] > 10 * chances[7]);
});

test('difficulty stops at 15 pegs', () => {
  for (const startSize of [16, 'full'])
    rejects(() => generate({ startSize, difficulty: 'easy' }), 'cannotGrade', /15 pegs/);
});
