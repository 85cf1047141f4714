// How long 500 hand-ins take to mark, in Node. Run after a build.
import { seededRandom } from '../../.build/src/core/random.js';
import { runToEnd } from '../../.build/src/core/work.js';
import { markHandIns } from '../../.build/src/features/marking/hand-ins/mark-hand-ins.js';
import { legalJumps, play } from '../../dist/engine.js';
import { madeUpSheet } from '../support/made-up-class.js';

const PUPILS = 500;
const RUNS = 5;
const random = seededRandom('class');

/** Half are wins, and half are played at random until no jump is left. */
function attempt({ puzzle, solution }) {
  if (random(2)) return { jumps: solution };
  const jumps = [];
  for (let open = legalJumps(puzzle); open.length; open = legalJumps(play(puzzle, jumps))) {
    jumps.push(open[random(open.length)]);
  }
  return { jumps };
}

function medianTime(settings) {
  const { challenges, handIn } = madeUpSheet({ seed: 'bench', ...settings });
  const texts = Array.from({ length: PUPILS }, (_, i) =>
    handIn(`Pupil ${i}`, challenges.map(attempt)),
  );
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const { pupils } = runToEnd(markHandIns(texts.join('\nHere is mine!\n')));
    if (pupils.length !== PUPILS) throw new Error('Not every pupil was marked.');
    return Math.round(performance.now() - start);
  });
  return { 'median ms': times.sort((a, b) => a - b)[RUNS >> 1] };
}

console.log(`\nMarking ${PUPILS} hand-ins`);
console.table({
  '4 challenges of 10 pegs': medianTime({ count: 4, startSize: 10 }),
  '12 challenges of 15 pegs': medianTime({ count: 12, startSize: 15 }),
});
