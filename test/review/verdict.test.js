import assert from 'node:assert/strict';
import { test } from 'node:test';
import { namedBoard } from '../../.build/src/core/rules/named-boards.js';
import { bit, complement } from '../../.build/src/core/rules/position.js';
import { centreHole } from '../../.build/src/core/rules/symmetry.js';
import { review } from '../../.build/src/engine/review/review.js';
import { GameReview } from '../../.build/src/features/review/game-review.js';
import { reviewSentences } from '../../.build/src/features/review/view/jumps.js';
import { Run } from '../../.build/src/game/player/run.js';

test('a lost game that is too hard to judge says between which jumps it was lost', () => {
  const board = namedBoard('wiegleb');
  let run = new Run(complement({ board, pegs: bit(centreHole(board)), goal: null }));
  while (run.openJumps.length)
    run = run.play(run.openJumps[(run.jumps.length * 7) % run.openJumps.length]);
  const game = new GameReview(run);
  const steps = [...review(run.start, run.jumps)];
  game.jumps = steps.findLast(Boolean);
  assert.ok(
    steps.findIndex(Boolean) < steps.length / 100,
    'the first mark does not wait for the rest',
  );

  const marks = game.jumps.map(({ mark }) => mark);
  const [first, last] = [marks.indexOf('unknown') + 1, marks.lastIndexOf('unknown') + 1];
  assert.ok(first > 0 && first < last, marks.join());
  const said = reviewSentences(game, (key, values) => ({ key, ...values }));
  assert.deepEqual(said, [{ key: 'lostBetween', first, last }]);
  assert.equal(game.shown, first - 1);
  assert.equal(game.lost.position, run.path[last]);
});
