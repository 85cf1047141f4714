/** Searches for one par, given a budget and a puzzle code, and prints what it took as JSON. */
import { parseCode } from '../../.build/src/core/rules/code.js';
import { shortest } from '../../.build/src/engine/solver/shortest/shortest.js';

function processorMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const [maxNodes, code] = process.argv.slice(2);
const search = shortest(parseCode(code), Number(maxNodes));
const memoryBefore = process.memoryUsage.rss();
let peakMemory = memoryBefore;
let total = 0;
let longest = 0;
let step;
for (let slice = 0; !step?.done; slice++) {
  const [clock, processor] = [performance.now(), processorMs()];
  step = search.next();
  const spent = processorMs() - processor;
  total += spent;
  // The clock includes waiting for other programs, and processor time the compiler's threads.
  longest = Math.max(longest, Math.min(spent, performance.now() - clock));
  if (step.done || slice % 64 === 0) peakMemory = Math.max(peakMemory, process.memoryUsage.rss());
}
console.log(
  JSON.stringify({
    moves: step.value.moves,
    proven: step.value.proven,
    'CPU ms': Math.round(total),
    'longest stretch ms': Number(longest.toFixed(1)),
    'peak MB': Math.round((peakMemory - memoryBefore) / 1e6),
  }),
);
