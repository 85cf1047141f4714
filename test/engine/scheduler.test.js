import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parsePuzzle } from 'peg-solitaire-element/engine';
import { JOBS } from '../../.build/src/engine/jobs/jobs.js';
import { scheduler } from '../../.build/src/engine/jobs/scheduler.js';

/** Starts jobs that yield three times, and lists their resumptions. */
function resumptionsOf(context, requests) {
  const log = [];
  for (const name of Object.keys(JOBS)) {
    context.mock.method(JOBS, name, function* (label) {
      for (let step = 0; step < 3; step++) {
        log.push(label);
        yield;
      }
    });
  }
  context.mock.timers.enable({ apis: ['setTimeout'] });
  // The clock lets each slice have one round, so that requests arrive between rounds.
  let now = 0;
  context.mock.method(performance, 'now', () => now++);
  requests.forEach(scheduler(JOBS, 2, () => {}));
  for (let slice = 0; slice < 50; slice++) context.mock.timers.tick(1);
  return log.join('');
}

for (const name of ['solve', 'generate', 'sheet']) {
  test(`par waits while a ${name} job runs, and then goes on`, (context) => {
    const requests = [
      { id: 1, name: 'shortest', args: ['p'] },
      { id: 2, name, args: ['J'] },
    ];
    assert.equal(resumptionsOf(context, requests), 'pJJJpp');
  });
}

test('pars are worked out one at a time, and can be cancelled', (context) => {
  const requests = ['a', 'b', 'c'].map((label, id) => ({ id, name: 'shortest', args: [label] }));
  assert.equal(resumptionsOf(context, [...requests, { id: 1 }]), 'aaaccc');
});

test('the par job reports plain data', async () => {
  const { result } = await new Promise((resolve) => {
    scheduler(JOBS, 10, resolve)({ id: 1, name: 'shortest', args: [parsePuzzle('cross')] });
  });
  const { solution, ...rest } = structuredClone(result);
  assert.deepEqual(rest, { verdict: 'winnable', moves: 5, proven: true });
  assert.equal(solution.length, 5);
});
