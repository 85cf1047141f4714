/** Measures `shortest`, in processor time. Build first. */
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { generate, shortest } from 'peg-solitaire-element/engine';
import { parseCode } from '../../.build/src/core/rules/code.js';
import { DEFAULT_MAX_NODES } from '../../.build/src/engine/solver/solve.js';
import { ENGLISH, HOLES } from '../engine/support/puzzles.js';
import { makeRandom } from '../engine/support/solver-boards.js';
import { randomBoard } from '../engine/support/solver-oracle.js';
import { fewestMovesByBaseline } from './shortest-baseline.js';

const round = (value) => Number(value.toPrecision(3));
const totalMs = (results) => results.reduce((total, { ms }) => total + ms, 0);
const byTime = (results) => [...results].sort((a, b) => a.ms - b.ms);

function timed(code, action) {
  const usage = process.cpuUsage();
  const result = action();
  const { user, system } = process.cpuUsage(usage);
  return { ...result, code, ms: (user + system) / 1000 };
}

const measure = (code) => timed(code, () => shortest(code));
const measureBaseline = (code) =>
  timed(code, () => ({ moves: fewestMovesByBaseline(parseCode(code)) }));

function countWrong(results, baseline) {
  const isWrong = ({ proven, moves = Infinity }, i) => proven && moves !== baseline[i].moves;
  if (results.some(isWrong)) process.exitCode = 1;
  return results.filter(isWrong).length;
}

function times(results) {
  return {
    'median ms': round(byTime(results)[results.length >> 1].ms),
    'max ms': round(byTime(results).at(-1).ms),
    'total ms': round(totalMs(results)),
  };
}

/** In a process of its own: cold code, and a peak of memory that is its own. */
function measureAlone(code, maxNodes = DEFAULT_MAX_NODES) {
  const script = fileURLToPath(new URL('shortest-alone.js', import.meta.url));
  const { stdout } = spawnSync(process.execPath, [script, maxNodes, code], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return JSON.parse(stdout);
}

/** Every other one may finish in any hole. */
function challenges(board, count, sizeOf) {
  return Array.from({ length: count }, (_, i) => {
    const goal = i % 2 ? 'any' : undefined;
    return generate({ board, startSize: sizeOf(i), seed: `bench ${i}`, goal }).puzzle;
  });
}

console.log(`Node ${process.version}, ${cpus()[0].model}\n\nRandom boards, against brute force`);
const random = makeRandom(6);
const lattices = {};
for (const [lattice, pegCount] of Object.entries({ square: 15, triangular: 12, diagonal: 10 })) {
  const codes = Array.from({ length: 100 }, (_, i) => {
    const board = randomBoard(random, lattice, 4 + random(4), 4 + random(4), random(25));
    const pegs = board.buildBackwards(random, pegCount);
    const anyHole = board.code(pegs, null);
    // The last peg of a win gives a goal that can be met.
    const finish = shortest(anyHole).solution.at(-1)?.to;
    return i % 2 || !finish ? anyHole : `${anyHole}:${finish}`;
  });
  const results = codes.map(measure);
  lattices[lattice] = {
    positions: codes.length,
    proven: results.filter(({ proven }) => proven).length,
    wrong: countWrong(results, codes.map(measureBaseline)),
  };
}
console.table(lattices);

console.log('\nChallenges of 20 pegs (14 on the triangle). Memory is that of the slowest, alone.');
const boards = {};
for (const [board, holes] of Object.entries(HOLES)) {
  const results = challenges(board, 50, () => Math.min(20, holes - 1)).map(measure);
  boards[board] = {
    challenges: results.length,
    proven: results.filter(({ proven }) => proven).length,
    ...times(results),
    'peak MB': measureAlone(byTime(results).at(-1).code)['peak MB'],
  };
}
console.table(boards);

console.log('\n24 English challenges of 18 to 20 pegs');
const english = challenges('english', 24, (i) => 18 + (i % 3));
const searched = english.map(measure);
const baseline = english.map(measureBaseline);
console.table({ shortest: times(searched), 'plain memoised search': times(baseline) });
console.log(
  `${round(totalMs(baseline) / totalMs(searched))} times as fast, ` +
    `${countWrong(searched, baseline)} wrong`,
);

console.log('\nOne search in a new process');
console.table({
  'English central game, no limit': measureAlone(`${ENGLISH}:d4`, Infinity),
  'European full start': measureAlone(generate({ board: 'european', startSize: 'full' }).puzzle),
  'diagonal 8 by 8': measureAlone(`diagonal:o${'xxxxxxxx/'.repeat(8).slice(1, -1)}`),
});
