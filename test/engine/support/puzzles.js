import assert from 'node:assert/strict';
import { PegError, check } from 'peg-solitaire-element/engine';

export const ENGLISH = 'english:xxx/xxx/xxxxxxx/xxxoxxx/xxxxxxx/xxx/xxx';
export const TRIANGLE = 'triangle:o/xx/xxx/xxxx/xxxxx';
export const HOLES = {
  english: 33,
  european: 37,
  triangle: 15,
  triangle21: 21,
  wiegleb: 45,
  diamond: 41,
};

export const pegCount = (code) => code.split(':')[1].replace(/[^x]/g, '').length;
export const goalOf = (code) => code.split(':')[2];
export const printed = (jumps) =>
  jumps.map(({ from, to }, i) => `${i + 1}. ${from} → ${to}`).join('\n');

export function assertSolved({ puzzle, solution }) {
  const moves = solution.filter(({ from }, i) => from !== solution[i - 1]?.to).length;
  assert.deepEqual(check(puzzle, printed(solution)), { solved: true, pegsLeft: 1, moves }, puzzle);
}

export function rejects(action, code, pattern) {
  assert.throws(action, (error) => {
    assert.ok(error instanceof PegError, error);
    assert.equal(error.code, code);
    assert.match(error.message, pattern);
    return true;
  });
}

/** The same text for a puzzle on a square board however it is turned or reflected. */
export function squareShape(code) {
  const rows = code.split(':')[1].split('/');
  const size = rows.length;
  let grid = rows.map((row) => [...row.padStart((size + row.length) / 2).padEnd(size)]);
  const goal = goalOf(code);
  if (goal) grid[goal.slice(1) - 1][goal.charCodeAt(0) - 97] += '!';
  const images = [];
  for (let turn = 0; turn < 4; turn++) {
    grid = grid.map((_, x) => grid.map((row) => row[x]).reverse());
    images.push(`${grid}`, `${grid.toReversed()}`);
  }
  return images.sort()[0];
}

/** The same for a triangle: a hole is its three distances from the sides, in any order. */
export function triangleShape(code) {
  const rows = code.split(':')[1].split('/');
  const holes = rows.flatMap((row, y) =>
    [...row].map((symbol, x) => ({ symbol, at: [x, y - x, rows.length - 1 - y] })),
  );
  if (goalOf(code)) holes[goalOf(code) - 1].symbol += '!';
  const orders = ['012', '021', '102', '120', '201', '210'];
  return orders
    .map(
      (order) =>
        `${holes.map(({ symbol, at }) => [...order].map((i) => at[i]).join('') + symbol).sort()}`,
    )
    .sort()[0];
}

export const shapeOf = (code) =>
  code.startsWith('triangle') ? triangleShape(code) : squareShape(code);
