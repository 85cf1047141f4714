import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generate, parsePuzzle } from 'peg-solitaire-element/engine';
import { PUBLISHED_FINISHES } from '../support/known-results.js';
import {
  ENGLISH,
  HOLES,
  TRIANGLE,
  assertSolved,
  goalOf,
  pegCount,
  rejects,
} from '../support/puzzles.js';

/** Every finish that `generate` gives a solution for, from one vacancy. */
function finishes(board, vacancy) {
  const found = [];
  for (let goal = 1; goal <= HOLES[board]; goal++) {
    try {
      const challenge = generate({ board, vacancy, goal });
      assertSolved(challenge);
      found.push(goalOf(challenge.puzzle));
    } catch (error) {
      if (!error.code?.startsWith('impossible')) throw error;
    }
  }
  return found.join(' ');
}

for (const [board, table] of Object.entries(PUBLISHED_FINISHES)) {
  test(`${board}: vacancy and goal reach exactly the published pairs`, () => {
    for (const [vacancy, expected] of Object.entries(table))
      assert.equal(finishes(board, vacancy), expected);
  });
}

test('a start works in every orientation', () => {
  assert.equal(finishes('european', 'e7'), 'c1 c4 f4 c7');
  assert.equal(finishes('triangle', '9'), '4');
});

test('each board has its traditional start and finish', () => {
  const finishOf = {
    english: 'd4',
    european: 'e1',
    triangle: '1',
    triangle21: '1',
    wiegleb: 'e5',
    diamond: 'f2',
  };
  for (const [board, finish] of Object.entries(finishOf)) {
    const challenge = generate({ board, goal: 'ringed' });
    assertSolved(challenge);
    assert.equal(pegCount(challenge.puzzle), HOLES[board] - 1);
    assert.equal(goalOf(challenge.puzzle), finish);
    assert.equal(challenge.seed, null);
  }
  assert.equal(generate().puzzle, ENGLISH);
  assert.equal(generate({ board: 'triangle' }).puzzle, TRIANGLE);
  assert.equal(
    generate({ board: 'french' }).puzzle,
    'european:oxx/xxxxx/xxxxxxx/xxxxxxx/xxxxxxx/xxxxx/xxx',
  );
  assert.match(generate({ board: 'diamond' }).puzzle, /^diamond:x\/oxx\//);
});

test('an impossible start says so, and names ones that work', () => {
  rejects(
    () => generate({ board: 'european', vacancy: 'centre' }),
    'impossibleVacancy',
    /d4.*work: c1, e1, d2/,
  );
  rejects(() => generate({ board: 'diamond', vacancy: 'e5' }), 'impossibleVacancy', /work: d2, f2/);
  rejects(() => generate({ goal: 'c1' }), 'impossibleGoal', /c1.*d1, a4, d4, g4, d7/);
  rejects(
    () => generate({ board: 'european', goal: 'center', startSize: 36 }),
    'goalOutOfReach',
    /d4.*35/,
  );
});

test('a fixed puzzle comes with a solution, or says that it has none', () => {
  for (const puzzle of ['cross', 'plus', 'fireplace', 'pyramid', 'arrow', 'rhombus']) {
    const challenge = generate({ puzzle, board: 'triangle', seed: 'ignored' });
    assert.equal(challenge.puzzle, parsePuzzle(puzzle));
    assertSolved(challenge);
  }
  assert.deepEqual(generate({ puzzle: 'square:oxo' }).solution, []);
  rejects(() => generate({ puzzle: 'square:xxxxo' }), 'unsolvable', /no solution/);
});
