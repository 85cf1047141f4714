import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { CHAPTERS } from '../../.build/src/features/course/chapters.js';
import { BlockLesson } from '../../.build/src/features/course/block-lesson.js';
import { knownShortest } from '../../.build/src/engine/known/known-pars.js';
import { parseCode } from '../../.build/src/core/rules/code.js';
import { countMoves } from '../../.build/src/core/rules/moves.js';
import { analyze, check, shortest } from '../../dist/engine.js';
import { fewestMovesByBaseline } from '../bench/shortest-baseline.js';
import { pegCount } from '../engine/support/puzzles.js';

const LEVELS = CHAPTERS.flatMap(({ levels }) => levels);
const MAX_PEGS_TO_COUNT = 17;
const BLOCK_SIZES = { three: 3, six: 6, crowdedSix: 6, ell: 6, jumps: 0 };

const pegsOf = ({ puzzle }) => pegCount(puzzle);

test('there are at least 40 levels, and every released id still names its puzzle', () => {
  const puzzles = new Map(LEVELS.map(({ id, puzzle }) => [id, puzzle]));
  assert.ok(LEVELS.length >= 40);
  assert.equal(puzzles.size, LEVELS.length);
  for (const row of readFileSync('test/data/pinned-levels.tsv', 'utf8').trim().split('\n')) {
    const [id, puzzle] = row.split('\t');
    assert.equal(puzzles.get(id), puzzle, id);
  }
});

test('every level can be won, and its par is right', () => {
  for (const level of LEVELS) {
    const start = parseCode(level.puzzle);
    if (pegsOf(level) > MAX_PEGS_TO_COUNT) {
      // The shipped pars have tests of their own.
      assert.ok(countMoves(knownShortest(start)) > 0, level.id);
    } else {
      const { moves, proven } = shortest(level.puzzle);
      assert.deepEqual([moves, proven], [fewestMovesByBaseline(start), true], level.id);
    }
  }
});

test('each plan wins its level, and each trick clears just its block', () => {
  for (const level of LEVELS.filter(({ plan }) => plan)) {
    const jumps = level.plan.map(([, text]) => text).join(' ');
    assert.equal(check(level.puzzle, jumps).solved, true, level.id);
    const stages = new BlockLesson(level).plans.flatMap((plan) => plan.stages);
    for (const { trick, start, end, block, helpers } of stages) {
      assert.equal(block.length, BLOCK_SIZES[trick], level.id);
      if (!block.length) continue;
      assert.equal(
        start.pegs ^ end.pegs,
        block.reduce((set, hole) => set | (1n << BigInt(hole)), 0n),
      );
      assert.equal(helpers.length, trick === 'crowdedSix' ? 2 : 1, level.id);
    }
  }
});

test('a plan is accepted every way round that keeps the start and the ring', () => {
  const level = LEVELS.find(({ id }) => id === 'bare-board');
  const openings = (puzzle) => {
    const { plans } = new BlockLesson({ ...level, puzzle });
    return new Set(plans.map(({ stages }) => stages[0].end.pegs)).size;
  };
  assert.deepEqual(
    [level.puzzle, `${level.puzzle}:d4`, `${level.puzzle}:d1`, `${level.puzzle}:c1`].map(openings),
    [8, 8, 2, 1],
  );
});

test('within a chapter no level is easier than the one before', () => {
  const GUIDANCE = [undefined, 'allBlocks', 'nextBlock'];
  for (const { levels } of CHAPTERS) {
    const chances = levels.map((level) =>
      pegsOf(level) > MAX_PEGS_TO_COUNT ? undefined : analyze(level.puzzle).chance,
    );
    levels.slice(1).forEach((level, i) => {
      const before = levels[i];
      if (level.puzzle === before.puzzle) {
        assert.ok(GUIDANCE.indexOf(level.shows) < GUIDANCE.indexOf(before.shows), level.id);
      } else if (chances[i + 1] === undefined) {
        assert.ok(pegsOf(level) > pegsOf(before), level.id);
      } else {
        // Turned copies add up the same chances in another order.
        assert.ok(chances[i + 1] <= chances[i] * (1 + 1e-9), level.id);
      }
    });
  }
});
