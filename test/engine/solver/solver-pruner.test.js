// Beams find most wins before the depth-first search does, which would hide a wrong ban. So these
// tests leave the beams out, and study positions far sooner than the solver does.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseCode } from '../../../.build/src/core/rules/code.js';
import { applyJump, isWon, legalJumps, pegHoles } from '../../../.build/src/core/rules/position.js';
import { runToEnd } from '../../../.build/src/core/work.js';
import { searchContext } from '../../../.build/src/engine/solver/context.js';
import { searchDepthFirst } from '../../../.build/src/engine/solver/depth-first.js';
import { Pagodas } from '../../../.build/src/engine/solver/pagodas.js';
import { Pruner } from '../../../.build/src/engine/solver/pruner.js';
import { NO_STEP, listSteps } from '../../../.build/src/engine/solver/steps.js';
import { toWords } from '../../../.build/src/engine/solver/words.js';
import { makeRandom } from '../support/solver-boards.js';
import { randomBoard } from '../support/solver-oracle.js';

/** Seeded positions that are won or nearly so, each with brute force's verdict on what follows. */
function* nearMisses(lattice, pegCount, rounds) {
  const random = makeRandom(3);
  for (let round = 0; round < rounds; round++) {
    const board = randomBoard(random, lattice, 4 + random(5), 4 + random(5), random(25));
    const pegs = board.buildBackwards(random, pegCount + 1);
    board.playOne(random, pegs);
    const finishesOf = board.finishFinder();
    const reachable = finishesOf(parseCode(board.code(pegs, null)).pegs);
    const finishes = [...pegs.keys()].filter((hole) => reachable & (1n << BigInt(hole)));
    const goals = [null, finishes[random(finishes.length)] ?? null, random(board.size)];
    for (const goal of new Set(goals)) {
      const code = board.code(pegs, goal);
      const wanted = goal === null ? -1n : 1n << BigInt(goal);
      const canWin = (position) => (finishesOf(position.pegs) & wanted) !== 0n;
      yield { code, start: parseCode(code), canWin };
    }
  }
}

/** It asks to yield after every node, which is when the search may stop to study. */
const contextOf = (start) => searchContext(start, { memoryScale: 1, spend: () => true });

/**
 * Follows a few lines of play as the search would, studying some of the positions on them, and
 * asks the pruner about every legal jump. Unlike a search, it sees the loss of one win of many.
 */
function questionPruner({ code, start, canWin }, random, tally) {
  const context = contextOf(start);
  if (!context.finishes.length) return;
  const pruner = new Pruner(context, runToEnd(listSteps(context)));
  const path = new Int32Array(context.pegs.length + 1);

  function refutes(position, depth) {
    const pegs = pegHoles(position);
    const [low, high] = toWords(pegs);
    return runToEnd(pruner.refutes({ low, high, pegs, depth, path }));
  }

  function allowedJumps(position, depth) {
    return legalJumps(position).filter((jump) => {
      if (pruner.allows(depth, context.jumps.indexOf(jump))) return true;
      assert.ok(!canWin(applyJump(position, jump)), `a winning jump is pruned below ${code}`);
      tally.pruned++;
      return false;
    });
  }

  function visit(position, depth, isStudied) {
    if (isStudied && refutes(position, depth)) {
      assert.ok(!canWin(position), `a winnable position is refuted below ${code}`);
      tally.refuted++;
    } else {
      for (let branch = 0; branch < (depth <= 3 ? 3 : 1); branch++) {
        const jumps = allowedJumps(position, depth);
        if (!jumps.length) break;
        const jump = jumps[random(jumps.length)];
        path[depth] = context.jumps.indexOf(jump);
        // Asking again readies the slacks for this jump, rather than for the last one asked about.
        pruner.allows(depth, path[depth]);
        visit(applyJump(position, jump), depth + 1, isStudied && random(3) > 0);
      }
    }
    if (isStudied) pruner.leave(depth);
  }

  visit(start, 1, true);
}

for (const [lattice, pegCount, rounds] of [
  ['square', 12, 50],
  ['triangular', 10, 20],
  ['diagonal', 8, 24],
]) {
  const cases = [...nearMisses(lattice, pegCount, rounds)];

  test(`${lattice}: the pruner rules out nothing that brute force can win`, () => {
    const random = makeRandom(4);
    const tally = { pruned: 0, refuted: 0 };
    for (const nearMiss of cases) questionPruner(nearMiss, random, tally);
    assert.ok(tally.pruned > 200 && tally.refuted > 10, JSON.stringify(tally));
  });

  test(`${lattice}: the depth-first search alone agrees with brute force`, (t) => {
    const studies = t.mock.method(Pruner.prototype, 'refutes').mock;
    const tally = { winnable: 0, lost: 0 };
    for (const { code, start, canWin } of cases) {
      const context = contextOf(start);
      if (!context.finishes.length) continue;
      for (const nodesBeforeStudy of [0, 5]) {
        studies.resetCalls();
        const solution = runToEnd(searchDepthFirst(context, nodesBeforeStudy));
        assert.equal(solution !== undefined, canWin(start), code);
        if (solution) assertWins(start, solution, code);
        if (studies.callCount()) tally[solution ? 'winnable' : 'lost']++;
      }
    }
    assert.ok(tally.winnable > 10 && tally.lost > 10, JSON.stringify(tally));
  });
}

// Only a rounding error would make the linear programme suggest such weights.
test('weights that a step can raise prove nothing, unless that step is banned', () => {
  const context = contextOf(parseCode('square:xxoxo:e1'));
  const steps = runToEnd(listSteps(context));
  const position = { pegs: context.pegs, depth: 1, path: new Int32Array(2) };
  const onlyTheExitWeighs = Float64Array.of(0, 0, 0, 0, 0, 1);
  const proves = (bans) =>
    new Pagodas(steps, context.holes.length).learn(onlyTheExitWeighs, bans, position, NO_STEP);

  const bans = new Uint8Array(steps.count);
  assert.equal(proves(bans), false);
  const firstEnding = context.jumps.length;
  assert.equal(proves(bans.fill(1, firstEnding)), true);
});

function assertWins(start, solution, code) {
  let position = start;
  for (const index of solution) {
    const jump = start.board.jumps[index];
    assert.ok(legalJumps(position).includes(jump), code);
    position = applyJump(position, jump);
  }
  assert.ok(isWon(position), code);
}
