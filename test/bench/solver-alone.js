/** Runs one search, given as a puzzle code and a budget, and prints what it took as JSON. */
import { existsSync, openSync, readSync } from 'node:fs';
import { parseCode } from '../../.build/src/core/rules/code.js';
import { solve } from '../../.build/src/engine/solver/solve.js';

const STATISTICS = '/proc/thread-self/schedstat';
const statistics = existsSync(STATISTICS) && openSync(STATISTICS, 'r');
const buffer = Buffer.alloc(64);

/** How long this thread has waited while other programs had the processor. Only Linux says. */
function waitedMs() {
  if (!statistics) return 0;
  const length = readSync(statistics, buffer, 0, buffer.length, 0);
  return buffer.toString('latin1', 0, length).split(' ')[1] / 1e6;
}

/** The clock, and the clock less that waiting. */
function clocks() {
  for (;;) {
    const waited = waitedMs();
    const now = performance.now();
    if (waitedMs() === waited) return [now, now - waited];
  }
}

const search = solve(parseCode(process.argv[2]), Number(process.argv[3]));
const memoryBefore = process.memoryUsage.rss();
const total = [0, 0];
const longest = [0, 0];
let peakMemory = memoryBefore;
let step;
for (let slice = 0; !step?.done; slice++) {
  const before = clocks();
  step = search.next();
  clocks().forEach((now, clock) => {
    total[clock] += now - before[clock];
    longest[clock] = Math.max(longest[clock], now - before[clock]);
  });
  // Sampled, because the system's own peak is inherited from the parent process.
  if (step.done || slice % 64 === 0) peakMemory = Math.max(peakMemory, process.memoryUsage.rss());
}
console.log(
  JSON.stringify({
    verdict: step.value.verdict,
    nodes: step.value.nodes,
    ms: Math.round(total[0]),
    'less waiting': Math.round(total[1]),
    'longest stretch ms': Number(longest[0].toFixed(1)),
    'longest, less waiting': Number(longest[1].toFixed(1)),
    // All that the process gained: garbage and the compiler's memory too.
    'peak MB': Math.round((peakMemory - memoryBefore) / 1e6),
  }),
);
