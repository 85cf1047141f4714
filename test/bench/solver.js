/**
 * Measures the solver on test/data/positions.tsv and on fresh positions of other boards.
 * Build first. `--no-baseline` leaves out the baseline, which takes most of the time.
 */
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { check, solve } from 'peg-solitaire-element/engine';
import { parseCode } from '../../.build/src/core/rules/code.js';
import { runToEnd } from '../../.build/src/core/work.js';
import { DEFAULT_MAX_NODES, solve as search } from '../../.build/src/engine/solver/solve.js';
import { PROVEN_POSITIONS } from '../engine/support/known-results.js';
import { solveByBaseline } from './solver-baseline.js';
import { FRESH_BOARDS, freshPositions } from './solver-positions.js';

const round = (value) => Number(value.toPrecision(3));
const sum = (values) => values.reduce((total, value) => total + value, 0);

function timed(action) {
  const start = performance.now();
  const usage = process.cpuUsage();
  const result = action();
  const { user, system } = process.cpuUsage(usage);
  return { ...result, ms: performance.now() - start, cpuMs: (user + system) / 1000 };
}

function measure(code, expected) {
  const { verdict, solution, ms, cpuMs } = timed(() => solve(code));
  const steps = solution?.map(({ from, to }) => `${from}-${to}`).join(' ');
  const wrong =
    (expected && verdict !== 'unknown' && verdict !== expected) ||
    (solution && !check(code, steps).solved);
  if (wrong) process.exitCode = 1;
  return { code, expected, verdict, ms, cpuMs, wrong };
}

function countNodes({ code, verdict }) {
  return verdict === 'unknown' ? DEFAULT_MAX_NODES : runToEnd(search(parseCode(code))).nodes;
}

function summarise(results) {
  const times = results.map(({ ms }) => ms).sort((a, b) => a - b);
  const percentile = (share) => round(times[Math.ceil(share * times.length) - 1]);
  return {
    positions: results.length,
    unknown: results.filter(({ verdict }) => verdict === 'unknown').length,
    wrong: results.filter(({ wrong }) => wrong).length,
    'median ms': percentile(0.5),
    '95% ms': percentile(0.95),
    '99% ms': percentile(0.99),
    'max ms': percentile(1),
    'total ms': round(sum(times)),
    'CPU ms': round(sum(results.map(({ cpuMs }) => cpuMs))),
    nodes: sum(results.map((result) => (result.nodes ??= countNodes(result)))),
  };
}

/** Each of these needs a process of its own: cold code, and a peak of memory that is its own. */
function measureAlone(code, maxNodes) {
  const script = fileURLToPath(new URL('solver-alone.js', import.meta.url));
  const { stdout } = spawnSync(process.execPath, [script, code, maxNodes], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return JSON.parse(stdout);
}

console.log(`Node ${process.version}, ${cpus()[0].model}\n\ntest/data/positions.tsv`);
const known = PROVEN_POSITIONS.map(([code, verdict]) => measure(code, verdict));
const onBoard = (name) => known.filter(({ code }) => code.startsWith(`${name}:`));
const englishLost = onBoard('english').filter(({ expected }) => expected === 'lost');
const table = {
  english: summarise(onBoard('english')),
  european: summarise(onBoard('european')),
  triangle: summarise(onBoard('triangle')),
  'english, lost': summarise(englishLost),
};
if (process.argv.includes('--no-baseline')) {
  console.table(table);
} else {
  const baseline = englishLost.map(({ code }) => {
    const result = timed(() => solveByBaseline(parseCode(code)));
    return { ...result, wrong: result.verdict !== 'lost' };
  });
  console.table({ ...table, 'english, lost: baseline': summarise(baseline) });
  const total = (results, key) => sum(results.map((result) => result[key]));
  const ratio = (key) => round(total(baseline, key) / total(englishLost, key));
  console.log(
    `Lost English positions, baseline over solver: ${ratio('ms')} in time, ` +
      `${ratio('cpuMs')} in CPU time, ${ratio('nodes')} in nodes`,
  );
}

console.log('\nFresh positions: a full board, a random vacancy and goal, up to 12 random jumps');
console.table(
  Object.fromEntries(
    Object.keys(FRESH_BOARDS).map((name) => [
      name,
      summarise(freshPositions(name, 20).map((code) => measure(code))),
    ]),
  ),
);

console.log('\nOne search in a new process');
const HARD = 'wiegleb:xxx/xox/xox/xxxxxxxxx/xxxxxxxxx/xxxxxxxxx/xxx/xxx/xxx:e1';
console.table({
  'english, lost': measureAlone(
    englishLost.reduce((a, b) => (a.nodes > b.nodes ? a : b)).code,
    DEFAULT_MAX_NODES,
  ),
  'diagonal 8 by 8': measureAlone(
    `diagonal:o${'xxxxxxxx/'.repeat(8).slice(1, -1)}`,
    DEFAULT_MAX_NODES,
  ),
  wiegleb: measureAlone(HARD, DEFAULT_MAX_NODES),
  'wiegleb, 4 budgets': measureAlone(HARD, 4 * DEFAULT_MAX_NODES),
});
