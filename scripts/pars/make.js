// Searches for the lines in src/engine/known/stored-pars.ts and writes that file again.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { proveShortest } from '../../.build/src/engine/prove.js';
import { CLASSICS } from '../../.build/src/core/rules/classics.js';
import { formatCode, parseCode } from '../../.build/src/core/rules/code.js';
import { namedBoard } from '../../.build/src/core/rules/named-boards.js';
import { applyJump, bit, complement, legalJumps } from '../../.build/src/core/rules/position.js';
import { shapeKey } from '../../.build/src/core/rules/symmetry.js';
import { runToEnd } from '../../.build/src/core/work.js';

const TARGET = 'src/engine/known/stored-pars.ts';
const BOARDS = ['english', 'triangle', 'triangle21'];

/** A shortest win in digits, or nothing for a lost position. */
function findLine(start) {
  const { solution, moves, proven } = runToEnd(proveShortest(start, Infinity));
  if (!proven) throw new Error(`No proof for ${formatCode(start)}`);
  if (!solution) return undefined;
  console.log(formatCode(start), moves);
  let position = start;
  const digits = solution.map((jump) => {
    const index = legalJumps(position).findIndex(
      ({ from, to }) => from === jump.from && to === jump.to,
    );
    position = applyJump(position, jump);
    return index.toString(36);
  });
  return digits.join('');
}

function findFullStarts(board) {
  const holes = [...board.holes.keys()];
  const tried = new Set();
  const lines = [];
  for (const vacancy of holes) {
    for (const goal of [null, ...holes]) {
      const start = complement({ board, pegs: bit(vacancy), goal });
      if (tried.has(shapeKey(start))) continue;
      tried.add(shapeKey(start));
      const line = findLine(start);
      if (line) lines.push(vacancy.toString(36) + (goal?.toString(36) ?? '-') + line);
    }
  }
  return lines;
}

const classics = Object.fromEntries(
  Object.entries(CLASSICS).map(([name, code]) => [name, findLine(parseCode(code))]),
);
const fullStarts = Object.fromEntries(
  BOARDS.map((name) => [name, findFullStarts(namedBoard(name))]),
);
const source = `// Written by \`npm run pars\`.

/** A win with the fewest moves, in base-36 digits: for each jump, its index among the legal ones. */
export const CLASSIC_PARS = ${JSON.stringify(classics)};

/**
 * The same for every solvable full start, up to symmetry. Each line begins with the index of its
 * vacancy, and that of its goal or a dash for any hole.
 */
export const FULL_START_PARS: Record<string, string[] | undefined> = ${JSON.stringify(fullStarts)};
`;
writeFileSync(TARGET, await format(source, { ...(await resolveConfig(TARGET)), filepath: TARGET }));
