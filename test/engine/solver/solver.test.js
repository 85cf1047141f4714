import assert from 'node:assert/strict';
import { test } from 'node:test';
import { legalJumps, play, solve } from 'peg-solitaire-element/engine';
import {
  PROVEN_POSITIONS,
  PUBLISHED_FINISHES,
  WINNABLE_OPENINGS,
} from '../support/known-results.js';
import { FULL_BOARDS, fullBoard, withVacancy } from '../support/solver-boards.js';
import { countWinnableOpenings, isWinnable } from '../support/solver-verdicts.js';

/** In reading order. */
function holeNames(board) {
  const rows = FULL_BOARDS[board].split(':')[1].split('/');
  if (board.startsWith('triangle')) return [...rows.join('')].map((_, i) => `${i + 1}`);
  return rows.flatMap(({ length }, row) =>
    Array.from({ length }, (_, i) => `${'abcdefghi'[(rows.length - length) / 2 + i]}${row + 1}`),
  );
}

function startOf(board, vacancy) {
  return withVacancy(FULL_BOARDS[board], holeNames(board).indexOf(vacancy));
}

function finishesFrom(board, vacancy) {
  return holeNames(board).filter((goal) => isWinnable(`${startOf(board, vacancy)}:${goal}`));
}

for (const [board, table] of Object.entries(PUBLISHED_FINISHES)) {
  test(`${board}: a full board has exactly the known finishes`, () => {
    for (const [vacancy, finishes] of Object.entries(table)) {
      assert.equal(finishesFrom(board, vacancy).join(' '), finishes, vacancy);
      assert.equal(isWinnable(startOf(board, vacancy)), finishes !== '', vacancy);
    }
  });
}

test('diamond: a full board has four solvable pairs of vacancy and finish, up to symmetry', () => {
  const pairs = ['e1', 'd2', 'e2', 'c3', 'd3', 'e3', 'd4', 'e4', 'e5'].flatMap((vacancy) =>
    finishesFrom('diamond', vacancy).map((finish) => `${vacancy}-${finish}`),
  );
  // The two from e3 to b4 and h4 are mirror images.
  assert.deepEqual(pairs, ['d2-f2', 'd2-c5', 'e3-b4', 'e3-h4', 'e3-e7']);
});

test('the traditional starts of the larger boards are won', () => {
  assert.ok(isWinnable(`${startOf('triangle21', '1')}:1`));
  assert.ok(isWinnable(`${startOf('wiegleb', 'e5')}:e5`));
  assert.ok(isWinnable(`${startOf('diamond', 'd2')}:f2`));
});

// test/exhaustive goes two jumps further.
test('the English openings that can finish in the centre number as in OEIS A112738', () => {
  assert.deepEqual(countWinnableOpenings(5), WINNABLE_OPENINGS.slice(0, 5));
});

test('the positions with proven verdicts get those verdicts', () => {
  assert.equal(PROVEN_POSITIONS.length, 1111);
  for (const [code, verdict] of PROVEN_POSITIONS) {
    assert.equal(isWinnable(code), verdict === 'winnable', code);
  }
});

// Pruning that stops working gives no wrong verdict, so only a count of nodes can show it.
test('each lost English position among them is proven within 30,000 nodes', () => {
  for (const [code, verdict] of PROVEN_POSITIONS) {
    if (verdict !== 'lost' || !code.startsWith('english:')) continue;
    assert.equal(solve(code, { maxNodes: 30_000 }).verdict, 'lost', code);
  }
});

test('a finished game is won with no jumps, or lost', () => {
  for (const code of ['square:x', 'square:oxo', 'square:oxo:b1', 'square:ooo/_/x:a3']) {
    assert.deepEqual(solve(code, { maxNodes: 0 }), { verdict: 'winnable', solution: [] }, code);
  }
  for (const code of ['square:xooo:d1', 'square:xoxo', 'square:xxx', 'square:xxo/_/x']) {
    assert.deepEqual(solve(code), { verdict: 'lost' }, code);
  }
});

test('the last of 64 holes can be the goal', () => {
  const code = withVacancy(fullBoard('diagonal', Array(8).fill(8)), 0);
  assert.ok(isWinnable(`${code}:h8`));
});

test('a budget that runs out gives unknown, and a larger one decides', () => {
  const winnable = `${startOf('diamond', 'd2')}:f2`;
  const lost = 'english:xxx/xxx/xxxxxxx/xoooxxx/xxxoxxx/xox/xxx';
  for (const maxNodes of [0, 0.5, 1, 100, 2000]) {
    assert.deepEqual(solve(winnable, { maxNodes }), { verdict: 'unknown' });
    assert.deepEqual(solve(lost, { maxNodes }), { verdict: 'unknown' });
  }
  assert.equal(solve(winnable, { maxNodes: Infinity }).verdict, 'winnable');
  assert.equal(solve(lost, { maxNodes: Infinity }).verdict, 'lost');
});

test('an answer does not depend on earlier calls', () => {
  const code = `${startOf('european', 'c1')}:e1`;
  const first = solve(code);
  solve(play(code, legalJumps(code).slice(0, 1)));
  assert.deepEqual(solve(code), first);
});
